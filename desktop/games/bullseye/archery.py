"""Draws the range: the number line, its target, the arrows and their distances."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF

from desktop.games.bullseye.sight import Arrow, Range, Spread
from desktop.games.table.seats import Persona
from desktop.ui.assets import drawing, lettering
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas, rounded
from desktop.ui.flourishes import draw_sparks
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, PANEL
from desktop.ui.motion import arc, mix
from engine.dice.settings import Sides

_BACKDROP_ASPECT = 1900 / 400
TARGET_ASPECT = 200 / 322
_LEAN = 24  # degrees
_ARROW = (
    ((-2.6, -12), (2.6, -12), (2.6, -80), (-2.6, -80)),
    ((0, 2), (-10, -23), (0, -17), (10, -23)),
    *(
        ((0, -y), (-13, -y - 11), (-13, -y - 21), (0, -y - 10), (13, -y - 21), (13, -y - 11))
        for y in (44, 54, 64)
    ),
)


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


def draw_range(canvas: Canvas, line: Line, seats: Sequence[Persona], view: Range) -> None:
    canvas.cached(
        f"range {line.sums}",
        line.box,
        lambda canvas, box: _draw_ground(canvas, Line(box, line.sums)),
    )
    if view.target is None or not view.planted:
        return
    _draw_target(canvas, line, view.target, view.planted)
    if view.spread:
        _draw_spread(canvas, line, view.target, view.spread, seats[view.spread.seat].colour)
    arrows = [(seat, arrow) for seat, arrow in enumerate(view.arrows) if arrow]
    for seat, arrow in arrows:
        if arrow.flown == 1:
            shared = seat == 1 and view.arrows[0] and view.arrows[0].total == arrow.total
            if arrow.total != view.target:
                _light_cell(canvas, line, arrow.total, seats[seat].colour, half=bool(shared))
            _draw_distance(canvas, line, view, seat, arrow, seats[seat].colour)
    for seat, arrow in arrows:
        leaving = view.spread is not None and view.spread.seat == seat and arrow.measured == 1
        with canvas.at(opacity=0.5 if leaving else 1):
            _shoot(canvas, line, view.target, _side(view, seat), arrow, seats[seat])
        if arrow.cheered:
            _celebrate(canvas, line.disc(view.target), seats[seat].colour, arrow.cheered)


def draw_backdrop(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, GROUND, 24)
    if not canvas.look.high_contrast:
        with canvas.at():
            canvas.painter.setClipPath(rounded(box.inset(1), 24))
            height = max(box.h, box.w / _BACKDROP_ASPECT)
            whole = Box.around(box.cx, box.cy, height * _BACKDROP_ASPECT, height)
            drawing("range").render(canvas.painter, whole.rect)


def draw_arrow(canvas: Canvas, length: float, seat: Persona) -> None:
    """Its point is at the origin, and its tail straight above."""
    with canvas.at(scale=length / 100):
        painter = canvas.painter
        painter.setPen(canvas.pen(INK, 1.6))
        painter.setBrush(canvas.look.colour(seat.colour))
        for corners in _ARROW:
            painter.drawPolygon([QPointF(x, y) for x, y in corners])


def draw_numeral(canvas: Canvas, value: int, box: Box, colour: str) -> None:
    """As large as its box allows."""
    height = min(box.h, box.w * 0.78)
    canvas.shape(lettering(str(value)), box.centred(h=height), colour)


def _draw_ground(canvas: Canvas, line: Line) -> None:
    box, rail = line.box, line.rail
    draw_backdrop(canvas, box)
    canvas.outline(box, LINE, 24, 2.5)
    canvas.panel(rail.inset(-5 * line.unit, -3), GROUND, GOLD, 12 * line.unit, 2.5)
    for total in line.sums:
        _light_cell(canvas, line, total, PANEL)


def _light_cell(canvas: Canvas, line: Line, total: int, colour: str, half: bool = False) -> None:
    cell = line.cell(total).inset(1.5, 2)
    lit = cell._replace(x=cell.cx, w=cell.w / 2) if half else cell
    canvas.fill(lit, colour, 8 * line.unit)
    ink = CREAM if colour == PANEL else INK
    draw_numeral(canvas, total, cell.inset(2, cell.h * 0.12), ink)


def _draw_target(canvas: Canvas, line: Line, target: int, planted: float) -> None:
    disc = line.disc(target)
    with canvas.at(0, -(1 - planted**2) * (disc.y - line.box.y), opacity=min(1, 3 * planted)):
        canvas.art("target", disc._replace(h=disc.w / TARGET_ASPECT))
    if planted == 1:
        _light_cell(canvas, line, target, GOLD)


def _draw_spread(canvas: Canvas, line: Line, target: int, spread: Spread, colour: str) -> None:
    """One scale for all choices, so that more dice make a lower and wider heap."""
    tallest = max(1 / 6, *spread.chances.values())
    for total, chance in spread.chances.items():
        cell = line.cell(total)
        height = max(4, 78 * line.unit * chance / tallest)
        bar = Box(cell.x, cell.y - 5 - height, cell.w, height).inset(cell.w * 0.07, 0)
        canvas.panel(bar, GOLD if total == target else colour, GROUND, 6, 1.5)


def _draw_distance(
    canvas: Canvas, line: Line, view: Range, seat: int, arrow: Arrow, colour: str
) -> None:
    """A bead for each step from the target, and their count at the end."""
    assert view.target
    lane, miss = line.lane(seat, view.target, arrow.total), abs(arrow.total - view.target)
    towards = 1 if arrow.total > view.target else -1
    for step in range(math.ceil(miss * arrow.measured)):
        start = view.target + step * towards
        bead = line.lane(seat, start, start + towards).inset(2, lane.h * 0.27)
        canvas.fill(bead, colour, ROUND)
    if arrow.measured == 1:
        count = Box.around(line.cell(arrow.total).cx, lane.cy, lane.h * 1.5, lane.h)
        if view.farther == seat:
            canvas.outline(lane.inset(-count.w / 2 - 5, -3), CREAM, lane.h, 3)
        canvas.fill(count, colour, ROUND)
        if miss:
            draw_numeral(canvas, miss, count.inset(4, 2), INK)
        else:
            canvas.icon("star", count.inset(lane.h * 0.16), INK)


def _side(view: Range, seat: int) -> int:
    """An arrow leans away from the target: -1 is left. Two on one number lean apart."""
    own, other = view.arrows[seat], view.arrows[1 - seat]
    assert own and view.target
    if own.total == view.target or (other and other.total == own.total):
        return 1 if seat else -1
    return 1 if own.total > view.target else -1


def _shoot(
    canvas: Canvas, line: Line, target: int, outward: int, arrow: Arrow, seat: Persona
) -> None:
    """It flies in from one side. An exact sum sticks in the target itself."""
    box, share = line.box, arrow.flown
    cell = line.cell(arrow.total)
    end = line.disc(target).centre if arrow.total == target else QPointF(cell.cx, cell.y + 2)
    lean = outward * (_LEAN * 2.6 if arrow.total == target else _LEAN)
    length = 124 * line.unit
    x = mix(end.x() + outward * box.w * 0.25, end.x(), share)
    y = mix(box.y + length * 0.4, end.y(), share**2)
    turn = mix(outward * 85, lean, share)
    with canvas.at(opacity=min(1, 4 * share)):
        with canvas.at(x, y, turn=turn):
            draw_arrow(canvas, length, seat)
        tail, size = math.radians(turn), 58 * line.unit
        medal = Box.around(x + length * math.sin(tail), y - length * math.cos(tail), size, size)
        canvas.art(seat.bust, medal)


def _celebrate(canvas: Canvas, disc: Box, colour: str, share: float) -> None:
    with canvas.at(opacity=1 - share):
        canvas.outline(disc.inset(-disc.w * share), GOLD, ROUND, 10)
    draw_sparks(canvas, disc.inset(-disc.w * 1.3), GOLD, share)
    for index in range(12):
        heading = index * math.tau / 12 + 0.26
        reach = disc.w * (1.9 if index % 2 else 1.3) * (1 - (1 - share) ** 3)
        x, y = 1.6 * reach * math.cos(heading), 0.6 * reach * math.sin(heading)
        with canvas.at(disc.cx + x, disc.cy + y + disc.h * share**2 / 2, turn=200 * share):
            size = disc.w * 0.3 * arc(share) ** 0.5
            canvas.icon("star", Box.around(0, 0, size, size), (CREAM, colour, GOLD)[index % 3])
