"""One player's letters, and the tile that flies to or from them."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.games.dice.choreography import MARKERS
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import ORANGE
from desktop.ui.motion import arc, ease, mix
from desktop.ui.panel import Panel, area, place
from desktop.ui.phrases import Text, tr
from desktop.ui.tiles import draw_slot, draw_tile, tile_boxes

_GLOW = 14


class Rack(Panel):
    def __init__(self, parent: QWidget, owner: Text, word: str) -> None:
        super().__init__(parent)
        self._owner, self.word = owner, word
        self.held, self._tremble = -1, 0.0
        self.hold(0)

    @property
    def in_danger(self) -> bool:
        return self.held == len(self.word) - 1

    def hold(self, count: int) -> None:
        if count != self.held:
            self.held = count
            letters = tr("{held} of {all} letters", held=count, all=len(self.word))
            self.set_caption(tr("{name}: {letters}", name=self._owner, letters=letters))

    def advance(self, now: float) -> None:
        """The last empty slot shivers for as long as the round is open."""
        tremble = math.sin(now * 34) * (1 + 2 * now) if self.in_danger and now < MARKERS[1] else 0
        if tremble != self._tremble:
            self._tremble = tremble
            self.update()

    def slots(self) -> list[Box]:
        return tile_boxes(area(self).inset(_GLOW), len(self.word))

    def paint(self, canvas: Canvas, box: Box) -> None:
        slots = self.slots()
        if self.in_danger:
            for spread in range(2, _GLOW + 1, 4):
                canvas.fill(slots[-1].inset(-spread), ORANGE, 10 + spread, 0.24)
        for index, (letter, slot) in enumerate(zip(self.word, slots, strict=True)):
            if index < self.held:
                draw_tile(canvas, slot, letter)
            elif self.in_danger:
                with canvas.at(slot.cx, slot.cy, turn=self._tremble):
                    draw_slot(canvas, Box.around(0, 0, slot.w, slot.h), letter, ORANGE)
            else:
                draw_slot(canvas, slot, letter)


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
        self.show()
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        share, tile = self._share, Box.around(0, 0, self._slot.w, self._slot.h)
        scale = mix(0.3, 1, share) + 0.5 * arc(share)
        with canvas.at(
            box.cx, box.cy, scale=scale, turn=-14 * arc(share), opacity=min(1, 12 * share)
        ):
            draw_tile(canvas, tile, self._letter)
