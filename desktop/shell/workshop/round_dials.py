"""The dials that turn: the whole cipher wheel, and a small one for each letter of a longer key."""

import cmath
import math
from functools import partial

from PySide6.QtCore import QPointF

from desktop.play.cipher.rings import (
    COUNT,
    HUB,
    INNER,
    disc_in,
    draw_letters,
    draw_pointer,
    draw_wheel,
    mark_outer_letter,
    ring,
    spot,
)
from desktop.play.cipher.wheel import LEAST_WHEEL
from desktop.shell.workshop.dial import COLOURS, FINGERTIP, Dial
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GROUND, INK
from desktop.ui.panel import area

_LETTERS, _KNOB_HUB = 0.845, 0.68  # shares of a knob's radius
_LEAST_KNOB = 260


class _RoundDial(Dial):
    letters = _LETTERS
    """The share of the radius at which the turning letters stand."""

    def handle(self, value: int) -> Box:
        disc = disc_in(area(self))
        letter = spot(disc, value - self.turn, self.letters, 0.16)
        return letter.moved(0, letter.h / 3).inset(0, -letter.h / 3 - FINGERTIP)

    def _offset(self, point: QPointF) -> complex:
        """From the middle, in radii, with the top as the real axis."""
        disc = disc_in(area(self))
        return complex(disc.cy - point.y(), point.x() - disc.cx) / (disc.w / 2)

    def position_at(self, point: QPointF) -> float:
        return cmath.phase(self._offset(point)) / math.tau * COUNT

    def clicked_turn(self, point: QPointF) -> float | None:
        return self.turn + self.position_at(point) if HUB < abs(self._offset(point)) < 1 else None


class WheelDial(_RoundDial):
    letters = INNER
    followed = 0
    """The secret letter that the frame stays on."""
    goal: int | None = None
    """The outer letter that a hint says the frame belongs on."""

    def needs(self, width: float) -> tuple[float, float]:
        return LEAST_WHEEL, LEAST_WHEEL

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_wheel(canvas, box, self.turn, self.followed - self.turn, self.marked)
        if self.goal is not None:
            mark_outer_letter(canvas, disc_in(box), self.goal)
        self.paint_reading(canvas, ring(disc_in(box), HUB * 0.66))
        self.paint_focus(canvas, ring(disc_in(box), HUB * 0.93), ROUND)


class Knob(_RoundDial):
    def needs(self, width: float) -> tuple[float, float]:
        return _LEAST_KNOB, _LEAST_KNOB

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_knob(canvas, box, self.index, self.turn, self.marked)
        self.paint_reading(canvas, ring(disc_in(box), _KNOB_HUB * 0.7))
        self.paint_focus(canvas, ring(disc_in(box), _KNOB_HUB * 0.93), ROUND)


def draw_knob(canvas: Canvas, box: Box, index: int, turn: float, marked: int | None = None) -> None:
    disc, colour = disc_in(box), COLOURS[index]
    canvas.cached(f"knob {colour}", disc, partial(_draw_face, colour))
    draw_pointer(canvas, disc, colour)
    if marked is not None:
        canvas.panel(spot(disc, marked - turn, _LETTERS, 0.25), CREAM, INK, ROUND, 3)
    draw_letters(canvas, disc, turn, _LETTERS, 0.19, INK)


def _draw_face(colour: str, canvas: Canvas, disc: Box) -> None:
    canvas.panel(disc, colour, CREAM, ROUND, 3)
    canvas.panel(ring(disc, _KNOB_HUB), GROUND, CREAM, ROUND, 3)
