"""A figure on screen, or the progress towards it."""

from PySide6.QtWidgets import QWidget

from desktop.play.charts.chart import chart_height, draw_chart
from desktop.play.charts.figure import Figure
from desktop.play.charts.spoken import SpokenChart
from desktop.ui.box import Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.layout import Column, Flow
from desktop.ui.look import GOLD, LINE, PANEL
from desktop.ui.panel import Block, Label, announce
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY, HEADING


class Sheet(Column):
    """A column on a panel that fills the room. Unlike a `Card`, it may run on to a next page."""

    grows = True

    def __init__(self, parent: QWidget, gap: float = 2) -> None:
        super().__init__(parent, gap=gap, margin=(20, 10))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)


class FigureView(Sheet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.figure: Figure | None = None
        self._title, self._sentence = Label(self, "", HEADING), Label(self)
        self.chart = _Chart(self)
        self.add(self._title, self._sentence, self.chart)

    def present(self, figure: Figure | None) -> None:
        self.figure = figure
        self._title.set_text(figure.title if figure else "")
        self._sentence.set_text(figure.sentence if figure else "")
        self.chart.present(figure)
        if figure:
            announce(self, joined(figure.title, figure.sentence))


class _Chart(SpokenChart):
    def needs(self, width: float) -> tuple[float, float]:
        return 0, chart_height(self.figure, self.look, min(width, 1920)) if self.figure else 0

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.figure:
            draw_chart(canvas, box, self.figure)
        self.paint_focus(canvas, box)


class ProgressView(Sheet):
    def __init__(self, parent: QWidget, text: Text, cancel: Action) -> None:
        super().__init__(parent, gap=24)
        self._bar = _Bar(self)
        button = Button(self, tr("Cancel"), cancel, "xmark")
        self.add(Label(self, text, BODY.sized(38)), self._bar, Flow(self, button, cell=320))

    @property
    def share(self) -> float:
        return self._bar.share

    def set_share(self, share: float) -> None:
        self._bar.share = share
        self._bar.update()


class _Bar(Block):
    share = 0.0

    def needs(self, width: float) -> tuple[float, float]:
        return 0, 30

    def paint(self, canvas: Canvas, box: Box) -> None:
        bar = box.centred(860)
        canvas.panel(bar, PANEL, LINE, ROUND)
        canvas.fill(self.facing(bar._replace(w=bar.w * self.share)), GOLD, ROUND)
