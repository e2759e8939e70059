"""A broken code's reward: the prize in laurels, under confetti and fireworks."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.play.actors import Actor, Burst
from desktop.play.cipher.ceremony import Medal, weather
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import GOLD
from desktop.ui.motion import Pace, Timeline, ease_out, through
from desktop.ui.panel import Panel, area

SECONDS = 4.5

_RISING, _FADING = (0.3, 0.9), (SECONDS - 0.5, SECONDS)
_FIREWORKS = (0.12, 0.2), (0.88, 0.7), (0.5, 1.2), (0.94, 1.8), (0.06, 2.4)  # how far across; when
_FIREWORK_SIZE, _FIREWORK_SECONDS = 380, 0.8
_WIDEST_MEDAL = 620


class Celebration(Panel):
    """Lies over all of its parent, and takes no press."""

    def __init__(self, parent: QWidget, pace: Pace, prize: str, room: Callable[[], Box]) -> None:
        """`room` is where the prize may stand."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._prize, self._room = prize, room
        self.actors: list[Actor] = []
        self._timeline = Timeline(self, pace)
        self._timeline.advanced.connect(self._advance)

    def start(self) -> None:
        self.raise_()
        self._timeline.play(SECONDS)

    def _advance(self, now: float) -> None:
        before, self.actors = self.actors, self._actors(now) if now < SECONDS else []
        for moved in set(before) ^ set(self.actors):
            self.damage(moved.bounds)

    def _actors(self, now: float) -> list[Actor]:
        box, size = area(self), _FIREWORK_SIZE
        bursts = [
            Burst(Box.around(box.w * across, size / 2, size, size), GOLD, share)
            for across, start in _FIREWORKS
            if 0 < (share := through(now, (start, start + _FIREWORK_SECONDS))) < 1
        ]
        risen = ease_out(through(now, _RISING)) - through(now, _FADING)
        medal = Medal(self._room().centred(_WIDEST_MEDAL).fitted(), self._prize, risen)
        return [medal, *bursts, *weather(box, True, now)]

    def paint(self, canvas: Canvas, box: Box) -> None:
        for actor in self.actors:
            if self.is_damaged(actor.bounds):
                actor.draw(canvas)
