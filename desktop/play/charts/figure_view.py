"""A figure on screen, or the progress towards it."""

from PySide6.QtWidgets import QWidget

from desktop.play.charts.chart import draw_figure
from desktop.play.charts.figure import Figure
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, LINE, PANEL
from desktop.ui.panel import Label, Panel, announce, place_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY


class FigureView(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.figure: Figure | None = None

    def present(self, figure: Figure | None) -> None:
        self.figure = figure
        self.set_text(joined(figure.title, figure.sentence) if figure else "")
        announce(self, self.caption)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.figure:
            draw_figure(canvas, box, self.figure)
        else:
            canvas.panel(box, radius=28)


class ProgressView(Panel):
    def __init__(self, parent: QWidget, text: Text, cancel: Action) -> None:
        super().__init__(parent)
        self._label = Label(self, text, BODY.sized(38))
        self._cancel = Button(self, tr("Cancel"), cancel, "xmark")
        self.share = 0.0
        self._bar = Box(0, 0, 0, 0)

    def set_share(self, share: float) -> None:
        if share != self.share:
            self.share = share
            self.damage(self._bar)

    def arrange(self, box: Box) -> None:
        label, self._bar, cancel = box.centred(860, 300).rows(FILL, 30, 96, gap=24)
        place_all((self._label, self._cancel), (label, cancel.centred(320)))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)
        canvas.panel(self._bar, PANEL, LINE, ROUND)
        canvas.fill(self._bar._replace(w=self._bar.w * self.share), GOLD, ROUND)
