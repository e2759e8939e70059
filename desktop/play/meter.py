"""The chance of a good ending, from what has been shown so far."""

from PySide6.QtWidgets import QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.label import Label
from desktop.ui.look import ORANGE, TEAL
from desktop.ui.phrases import Text
from desktop.ui.typeset import SMALL

_BAR = 26  # the height under the words


class Meter(Label):
    def __init__(self, parent: QWidget, *, framed: bool = True) -> None:
        super().__init__(parent, "", SMALL)
        self.share, self._framed = 0.0, framed

    def set_chance(self, share: float, text: Text) -> None:
        self.share = share
        self.set_text(text)

    def needs(self, width: float) -> tuple[float, float]:
        across, down = super().needs(width - 32)
        return across + 32, down + _BAR + 12

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self._framed:
            canvas.panel(box)
        box = box.centred(h=self.needs(box.w)[1])
        text, bar = box.inset(16, 6).rows(FILL, _BAR)
        super().paint(canvas, text)
        if self.caption:
            bar = bar.centred(h=12).inset(8, 0).moved(0, -3)
            canvas.fill(bar.inset(0, 3), ORANGE, ROUND)
            canvas.fill(self.facing(bar._replace(w=bar.w * self.share)), TEAL, ROUND)
