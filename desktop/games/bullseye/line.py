"""The number line's measurements."""

from typing import NamedTuple

from desktop.ui.assets import lettering
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from engine.dice.settings import Sides

TARGET_ASPECT = 200 / 322  # of its drawing, pole included


class Line(NamedTuple):
    """Where things are on a range that fills `box`. Lengths are in `unit`s, 400 to its height."""

    box: Box
    sums: range

    @staticmethod
    def of(box: Box, sides: Sides) -> Line:
        return Line(box, range(len(sides), sum(sides) + 1))

    @property
    def unit(self) -> float:
        return min(self.box.h / 400, self.box.w / 700)

    @property
    def rail(self) -> Box:
        unit = self.unit
        return Box(self.box.x, self.box.bottom - 152 * unit, self.box.w, 58 * unit).inset(
            0.04 * self.box.w, 0
        )

    def cell(self, total: int) -> Box:
        rail = self.rail
        step = rail.w / len(self.sums)
        return rail._replace(x=rail.x + step * (total - self.sums[0]), w=step)

    def disc(self, target: int) -> Box:
        size = 132 * self.unit
        return Box.around(self.cell(target).cx, self.rail.y - 148 * self.unit, size, size)

    def lane(self, seat: int, start: int, end: int) -> Box:
        """Under the line, from the middle of one number to that of another."""
        left, right = sorted((self.cell(start).cx, self.cell(end).cx))
        top = self.rail.bottom + (5 + 43 * seat) * self.unit
        return Box(left, top, right - left, 40 * self.unit)


def draw_numeral(canvas: Canvas, value: int, box: Box, colour: str) -> None:
    """As large as its box allows."""
    height = min(box.h, box.w * 0.78)
    canvas.shape(lettering(str(value)), box.centred(h=height), colour)
