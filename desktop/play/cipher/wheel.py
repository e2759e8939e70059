"""The cipher wheel as something to watch."""

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.rings import HUB, disc_in, draw_wheel, ring
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.panel import Block
from desktop.ui.phrases import tr

LEAST_WHEEL = 380


class Wheel(Block):
    grows = True

    def __init__(self, parent: QWidget, emblem: str) -> None:
        super().__init__(parent)
        self._emblem = emblem
        self.state: tuple[float, float | None, int | None] = 0, None, None
        self.set_caption(tr("Cipher wheel"))

    def turn_to(self, turn: float, spoke: float | None = None, key: int | None = None) -> None:
        if (turn, spoke, key) != self.state:
            self.state = turn, spoke, key
            self.update()

    def needs(self, width: float) -> tuple[float, float]:
        return LEAST_WHEEL, LEAST_WHEEL

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_wheel(canvas, box, *self.state)
        canvas.art(self._emblem, ring(disc_in(box), HUB * 0.8))
