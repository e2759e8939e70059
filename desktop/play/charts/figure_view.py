"""A figure on screen, or the progress towards it."""

from PySide6.QtWidgets import QWidget

from desktop.play.charts.figure import Figure
from desktop.play.charts.spread import Spread
from desktop.ui.box import Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas, Drawing
from desktop.ui.label import Label
from desktop.ui.layout import Column, Flow, Group
from desktop.ui.look import GOLD, LINE, PANEL
from desktop.ui.pages import Pages
from desktop.ui.panel import Block, announce, place
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY

_MARGIN = 20, 10
_LEAST_SHEET = 240  # at the usual text size


class Sheet(Group):
    """A panel that fills the room. What does not fit on it goes to a next page, within it."""

    grows = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pages = Pages(self)

    def hold(self, *widgets: QWidget, gap: float = 2) -> None:
        self.pages.set_content(Column(self, *widgets, gap=gap))

    def needs(self, width: float) -> tuple[float, float]:
        return 0, _LEAST_SHEET * self.look.text_scale

    def arrange(self, box: Box) -> None:
        place(self.pages, box.inset(*_MARGIN))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)


class FigureView(Sheet):
    def __init__(self, parent: QWidget, picture: Drawing | None = None) -> None:
        """The picture shows where there is room for it."""
        super().__init__(parent)
        self._spread = Spread(self.pages, picture)
        self.present(None)

    def present(self, figure: Figure | None) -> None:
        self.figure = figure
        self._spread.present(figure)
        self.pages.set_content(self._spread)
        if figure:
            announce(self, joined(figure.title, figure.sentence))


class ProgressView(Sheet):
    def __init__(self, parent: QWidget, text: Text, cancel: Action) -> None:
        super().__init__(parent)
        self._bar = _Bar(self)
        button = Button(self, tr("Cancel"), cancel, "xmark")
        self.hold(
            Label(self, text, BODY.sized(38)), self._bar, Flow(self, button, cell=320), gap=24
        )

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
