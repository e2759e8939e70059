"""The cipher wheel: plain letters on a fixed outer ring, secret ones on a ring that turns."""

import cmath
import math
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from desktop.ui.assets import Face
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.flourishes import draw_laurel, draw_sparks
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, PANEL, TEAL
from desktop.ui.panel import Panel, area
from desktop.ui.phrases import tr
from desktop.ui.tiles import draw_symbol
from engine.cipher import ALPHABET

COUNT = len(ALPHABET)
_OUTER, _SEAM, _INNER, _HUB = 0.885, 0.775, 0.665, 0.55  # shares of the radius


def nearest_turn(now: float, position: int) -> float:
    """The turn that brings `position` to the top by the shorter way round."""
    return now + (position - now + COUNT / 2) % COUNT - COUNT / 2


class Wheel(Panel):
    picked = Signal(int)
    """The position of an inner letter that was clicked."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.state: tuple[float, float | None, int | None] = 0, None, None
        self.winner, self._cheer = "", 0.0
        self.set_caption(tr("Cipher wheel"))

    def crown(self, winner: str, cheer: float = 0) -> None:
        """Puts a portrait in laurels on the hub. Sparks fly as `cheer` goes from 0 to 1."""
        if (winner, cheer) != (self.winner, self._cheer):
            self.winner, self._cheer = winner, cheer
            self.update()

    def turn_to(self, turn: float, spoke: float | None = None, key: int | None = None) -> None:
        """`spoke` frames a pair of letters, by its outer one. `key` marks an inner letter."""
        if (turn, spoke, key) != self.state:
            self.state = turn, spoke, key
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        disc, point, scale = _disc(area(self)), event.position(), self.look.scale
        offset = complex(disc.cy - point.y() / scale, point.x() / scale - disc.cx) / (disc.w / 2)
        if _HUB < abs(offset) < 1:
            self.picked.emit(round(cmath.phase(offset) / math.tau * COUNT + self.state[0]) % COUNT)
        event.ignore()

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_wheel(canvas, box, *self.state, self.winner)
        if 0 < self._cheer < 1:
            draw_sparks(canvas, _disc(box), GOLD, self._cheer)


def draw_wheel(
    canvas: Canvas, box: Box, turn: float, spoke: float | None, key: int | None, winner: str = ""
) -> None:
    disc = _disc(box)
    radius = disc.w / 2
    canvas.cached(f"wheel {canvas.look.text_scale} {winner}", disc, partial(_draw_fixed, winner))
    canvas.icon("caret-down", Box.around(disc.cx, disc.y - 10, 60, 76), GOLD)
    if key is not None:
        canvas.fill(_place(disc, key - turn, _INNER, 0.165), GOLD, ROUND)
    canvas.painter.setBrush(canvas.look.colour("#8A6A2F"))
    for position, symbol in enumerate(ALPHABET):
        draw_symbol(
            canvas, _place(disc, position - turn, _INNER, 0.15), symbol.upper(), INK, Face.BOLD
        )
        canvas.painter.drawEllipse(_place(disc, position - turn + 0.5, _SEAM - 0.03, 0.018).rect)
    if spoke is not None:
        with canvas.at(disc.cx, disc.cy, turn=spoke / COUNT * 360):
            frame = Box(-0.1 * radius, -0.99 * radius, 0.2 * radius, (0.99 - _HUB) * radius)
            canvas.outline(frame.inset(-2), GROUND, 20, 9)
            canvas.outline(frame, TEAL, 18, 5)


def _disc(box: Box) -> Box:
    return Box(box.x, box.y + 34, box.w, box.h - 34).fitted()


def _place(disc: Box, position: float, ring: float, size: float) -> Box:
    angle, radius = math.tau * position / COUNT, disc.w / 2
    x, y = disc.cx + ring * radius * math.sin(angle), disc.cy - ring * radius * math.cos(angle)
    return Box.around(x, y, size * radius, size * radius)


def _draw_fixed(winner: str, canvas: Canvas, disc: Box) -> None:
    def ring(share: float) -> Box:
        return disc.inset(disc.w / 2 * (1 - share))

    canvas.panel(disc, PANEL, GOLD, ROUND, 5)
    for position, symbol in enumerate(ALPHABET):
        inner, outer = (_place(disc, position + 0.5, share, 0) for share in (_SEAM, 0.985))
        canvas.line(inner.x, inner.y, outer.x, outer.y, canvas.pen(LINE, 1.5))
        draw_symbol(canvas, _place(disc, position, _OUTER, 0.165), symbol.upper(), CREAM, Face.BOLD)
    canvas.panel(ring(_SEAM), CREAM, GOLD, ROUND, 4)
    canvas.panel(ring(_HUB), GROUND, GOLD, ROUND, 5)
    canvas.art(winner or "horse", ring(_HUB * (0.68 if winner else 0.76)))
    if winner:
        draw_laurel(canvas, ring(_HUB * 0.95))
