"""A locked temple door, which opens on a prize when the code is broken."""

from PySide6.QtWidgets import QWidget

from desktop.games.temple.actors import door
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.flourishes import draw_sparks
from desktop.ui.look import GOLD, GROUND, TEAL
from desktop.ui.motion import Pace, Timeline, ease, through
from desktop.ui.panel import Block
from desktop.ui.phrases import tr

_DOOR_WIDTH, _DOOR_HEIGHT = 360, 560  # in the drawing's own units
_LEAST_WIDTH, _LEAST_HEIGHT = 150, 100
_OPENING, _SPARKS = (0.1, 0.9), (0.7, 1.6)  # seconds


class Vault(Block):
    def __init__(self, parent: QWidget, pace: Pace, prize: str) -> None:
        super().__init__(parent)
        self._prize = prize
        self._timeline = Timeline(self, pace)
        self._timeline.advanced.connect(self._advance)
        self.set_caption(tr("A locked door"))

    def open(self) -> None:
        self.describe(tr("The door is open"))
        self._timeline.play(_SPARKS[1])

    def _advance(self) -> None:
        self.update()

    def needs(self, width: float) -> tuple[float, float]:
        return _LEAST_WIDTH, _LEAST_HEIGHT

    def paint(self, canvas: Canvas, box: Box) -> None:
        frame, now = box.fitted(_DOOR_WIDTH / _DOOR_HEIGHT), self._timeline.now
        unit, opened = frame.h / _DOOR_HEIGHT, ease(through(now, _OPENING))
        middle = Box.around(frame.cx, frame.bottom - 200 * unit, 210 * unit, 210 * unit)
        surround, *leaves = door(frame.cx, frame.bottom, unit, opened)
        surround.draw(canvas)
        canvas.panel(middle, GROUND, GOLD, ROUND, 3)
        canvas.art(self._prize, middle.inset(26 * unit))
        for leaf in leaves:
            leaf.draw(canvas)
        if not opened:
            canvas.panel(middle.inset(25 * unit), GROUND, GOLD, ROUND, 3)
            canvas.icon("lock", middle.centred(h=90 * unit), GOLD)
        if 0 < (share := through(now, _SPARKS)) < 1:
            draw_sparks(canvas, box.fitted(), TEAL, share)
