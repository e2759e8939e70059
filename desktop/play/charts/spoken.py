"""A chart whose values are open to a screen reader."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from desktop.play.charts.figure import Figure
from desktop.ui.box import Box
from desktop.ui.button import shows_focus
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM
from desktop.ui.panel import Sized, announce
from desktop.ui.phrases import Text, tr

_FAR = 1_000_000
_STEPS: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_PageDown: 10,
    Qt.Key.Key_PageUp: -10,
    Qt.Key.Key_End: _FAR,
    Qt.Key.Key_Home: -_FAR,
}


class SpokenChart(Sized, QLabel):
    """Its description holds every value, and the arrow keys speak them a place at a time."""

    grows = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.present(None)

    def present(self, figure: Figure | None) -> None:
        self.figure, self._place = figure, -1
        self._readings: list[Text] = figure.readings() if figure and figure.series else []
        policy = Qt.FocusPolicy
        self.setFocusPolicy(policy.TabFocus if self._readings else policy.NoFocus)
        name = (
            tr("Chart: {title}. The arrow keys read its values.", title=figure.title)
            if figure
            else ""
        )
        self.set_caption(name if self._readings else "")

    def retranslate(self) -> None:
        super().retranslate()
        self.setAccessibleDescription("\n".join(map(str, self._readings)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._readings:
            self._place = max(0, min(self._place + _STEPS[event.key()], len(self._readings) - 1))
            announce(self, self._readings[self._place])
        else:
            event.ignore()

    def paint_focus(self, canvas: Canvas, box: Box) -> None:
        if shows_focus(self):
            canvas.outline(box, CREAM, 8, 3.5)
