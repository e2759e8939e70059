"""One player's letters, and the tile that flies to or from them."""

import math
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.ui.assets import Face
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, rounded
from desktop.ui.look import GROUND, INK, LINE, MUTED, ORANGE
from desktop.ui.motion import arc, ease, mix
from desktop.ui.panel import Block, Panel, area, place
from desktop.ui.phrases import Text, tr
from desktop.ui.tiles import draw_symbol, tile_boxes

_GLOW = 14


class Rack(Block):
    """An empty place shows nothing of the word. The last one warns, as it loses the game."""

    def __init__(self, parent: QWidget, owner: Text, word: str) -> None:
        super().__init__(parent)
        self._owner, self.word = owner, word
        self.held, self._tremble = -1, 0.0
        self.hold(0)

    @property
    def in_danger(self) -> bool:
        return self.held == len(self.word) - 1

    def hold(self, count: int, suspense: float = 0) -> None:
        """The last empty place shivers for the `suspense` seconds that a round has been open."""
        if count != self.held:
            self.held = count
            self.set_caption(
                tr(
                    "{name}: {held} of {all} letters",
                    name=self._owner,
                    held=count,
                    all=len(self.word),
                )
            )
        tremble = math.sin(suspense * 34) * (1 + 2 * suspense) if self.in_danger else 0
        if tremble != self._tremble:
            self._tremble = tremble
            self.update()

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 400), 148

    def slots(self) -> list[Box]:
        return tile_boxes(area(self).inset(_GLOW), len(self.word))

    def paint(self, canvas: Canvas, box: Box) -> None:
        slots = self.slots()
        shelf = slots[0]._replace(w=slots[-1].right - slots[0].x).inset(-_GLOW + 2)
        canvas.panel(
            shelf, GROUND, ORANGE if self.in_danger else LINE, 22, 4 if self.in_danger else 2
        )
        for index, (letter, slot) in enumerate(zip(self.word, slots, strict=True)):
            if index < self.held:
                draw_penalty(canvas, slot, letter)
            else:
                is_last = slot == slots[-1]
                with canvas.at(slot.cx, slot.cy, turn=self._tremble):
                    canvas.cached(
                        f"empty slot {is_last} {self.in_danger}",
                        Box.around(0, 0, slot.w, slot.h),
                        partial(self._paint_empty, is_last),
                    )

    def _paint_empty(self, is_last: bool, canvas: Canvas, slot: Box) -> None:
        colour = ORANGE if self.in_danger else MUTED
        dashes = canvas.pen(colour, 2.5, 0.7)
        dashes.setDashPattern([2, 4])
        canvas.painter.strokePath(rounded(slot.inset(3), slot.w * 0.14), dashes)
        if is_last:
            canvas.icon("cloud-bolt", slot.centred(h=slot.w * 0.6), colour)


def draw_penalty(canvas: Canvas, box: Box, letter: str) -> None:
    """A letter that nobody wants: hot, and struck by lightning."""
    canvas.fill(box, ORANGE, box.w * 0.14)
    canvas.icon("bolt", Box(box.x, box.y + box.h * 0.06, box.w, box.h * 0.26), INK)
    draw_symbol(canvas, box.inset(0, box.h * 0.08).moved(0, box.h * 0.14), letter, INK, Face.TITLE)


class FlyingTile(Panel):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def fly(self, letter: str, marker: Box, slot: Box, share: float) -> None:
        """`share` is 0 at the marker on the number line, and 1 in the slot."""
        self._letter, self._slot, self._share = letter, slot, ease(share)
        point = marker.towards(slot, self._share)
        place(
            self, Box.around(point.cx, point.cy - 70 * arc(self._share), slot.h * 1.7, slot.h * 1.7)
        )
        self.raise_()
        self.show()
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        share, tile = self._share, Box.around(0, 0, self._slot.w, self._slot.h)
        scale = mix(0.3, 1, share) + 0.5 * arc(share)
        with canvas.at(
            box.cx, box.cy, scale=scale, turn=-14 * arc(share), opacity=min(1, 12 * share)
        ):
            draw_penalty(canvas, tile, self._letter)
