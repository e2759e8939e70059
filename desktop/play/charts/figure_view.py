"""A figure on screen, or the progress towards it."""

from PySide6.QtWidgets import QWidget

from desktop.play.charts.chart import chart_height, draw_chart
from desktop.play.charts.figure import Figure
from desktop.play.charts.spoken import SpokenChart
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas, Drawing
from desktop.ui.layout import Column, Flow, Group
from desktop.ui.look import GOLD, LINE, PANEL
from desktop.ui.pages import Pages
from desktop.ui.panel import Block, Label, announce, height_for, place
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY, HEADING

_MARGIN = 20, 10
_LEAST_SHEET = 320
_WIDE = 1600  # from this width on, the words can stand beside the chart
_WORDS_SHARE, _LARGE_WORDS_SHARE = 0.25, 0.38
_PICTURE_HEIGHT, _GAP = 300, 24


class Sheet(Group):
    """A panel that fills the room. What does not fit on it goes to a next page, within it."""

    grows = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pages = Pages(self)

    def hold(self, *widgets: QWidget, gap: float = 2) -> None:
        self.pages.set_content(Column(self, *widgets, gap=gap))

    def needs(self, width: float) -> tuple[float, float]:
        return 0, _LEAST_SHEET

    def arrange(self, box: Box) -> None:
        place(self.pages, box.inset(*_MARGIN))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)


class FigureView(Sheet):
    def __init__(self, parent: QWidget, picture: Drawing | None = None) -> None:
        """The picture shows where there is room for it."""
        super().__init__(parent)
        self._spread = _Spread(self, picture)
        self.chart = self._spread.chart
        self.present(None)

    @property
    def figure(self) -> Figure | None:
        return self.chart.figure

    def present(self, figure: Figure | None) -> None:
        self._spread.title.set_text(figure.title if figure else "")
        self._spread.sentence.set_text(figure.sentence if figure else "")
        self.chart.present(figure)
        self.pages.set_content(self._spread)
        if figure:
            announce(self, joined(figure.title, figure.sentence))


class _Spread(Group):
    """Words above the chart; or beside it, under a picture or where large text needs the height."""

    def __init__(self, parent: QWidget, picture: Drawing | None) -> None:
        super().__init__(parent)
        self.title, self.sentence = Label(self, "", HEADING), Label(self)
        self.chart = _Chart(self)
        self._picture, self._picture_box = picture, Box(0, 0, 0, 0)

    def _words(self, width: float) -> list[float]:
        return [height_for(label, width) for label in (self.title, self.sentence)]

    def _plan(self, width: float) -> tuple[float, float]:
        """The width of the words beside the chart (0 if they go above it), and the least height."""
        above = sum(self._words(width)) + height_for(self.chart, width)
        large = self.look.text_scale > 1
        side = width * (_LARGE_WORDS_SHARE if large else _WORDS_SHARE)
        if width < _WIDE or not (large or self._picture) or not self._words_fit(side):
            return 0, above
        beside = max(sum(self._words(side)), height_for(self.chart, width - side - _GAP))
        return (side, beside) if beside < above else (0, above)

    def _words_fit(self, width: float) -> bool:
        """Without a break inside a word."""
        texts = (label.typeset(_WIDE) for label in (self.title, self.sentence))
        return all(text.layout.minimumWidth() < width - _GAP for text in texts)

    def needs(self, width: float) -> tuple[float, float]:
        return 0, self._plan(min(width, 1920))[1]

    def arrange(self, box: Box) -> None:
        self._picture_box = Box(0, 0, 0, 0)
        if side := self._plan(box.w)[0]:
            words, chart = (self.facing(part) for part in box.columns(side, FILL, gap=_GAP))
            heights = self._words(side)
            pictured = self._picture and sum(heights) + _PICTURE_HEIGHT + _GAP <= box.h
            picture = _PICTURE_HEIGHT + _GAP if pictured else 0
            top, title, sentence = words.centred(h=picture + sum(heights)).rows(picture, *heights)
            self._picture_box = top._replace(h=max(0, picture - _GAP))
        else:
            title, sentence, chart = box.rows(*self._words(box.w), FILL)
        place(self.title, title)
        place(self.sentence, sentence)
        place(self.chart, chart)
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self._picture and self._picture_box.h and self.chart.figure:
            canvas.cached(f"picture {self._picture}", self._picture_box, self._picture)


class _Chart(SpokenChart):
    def needs(self, width: float) -> tuple[float, float]:
        return 0, chart_height(self.figure, self.look, min(width, 1920)) if self.figure else 0

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.figure:
            draw_chart(canvas, box, self.figure)
        self.paint_focus(canvas, box)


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
