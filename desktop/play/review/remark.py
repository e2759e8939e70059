"""A sentence beside a small drawing that says the same."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, Drawing
from desktop.ui.label import Label
from desktop.ui.layout import Row
from desktop.ui.look import LINE
from desktop.ui.panel import Block
from desktop.ui.phrases import Text
from desktop.ui.typeset import STRONG


class Remark(Row):
    """The drawing is given a box of exactly `size`."""

    def __init__(
        self,
        parent: QWidget,
        draw: Drawing,
        size: tuple[float, float],
        sentence: Text,
        edge: str = LINE,
    ) -> None:
        super().__init__(parent, shares=(0, 0), gap=14, margin=(22, 12))
        self._edge = edge
        self.add(_Emblem(self, draw, size), Label(self, sentence, STRONG.sized(32)))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, edge=self._edge, radius=28, width=2.5)


class _Emblem(Block):
    def __init__(self, parent: QWidget, draw: Drawing, size: tuple[float, float]) -> None:
        super().__init__(parent)
        self._draw, self._size = draw, size

    def needs(self, width: float) -> tuple[float, float]:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, canvas: Canvas, box: Box) -> None:
        self._draw(canvas, box.centred(*self._size))
