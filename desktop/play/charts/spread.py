"""Sets a figure's words and its chart side by side, one above the other, or on pages."""

from typing import NamedTuple

from desktop.play.charts.chart import chart_height, draw_chart, split
from desktop.play.charts.figure import Figure
from desktop.play.charts.spoken import SpokenChart
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas, Drawing
from desktop.ui.label import Label
from desktop.ui.layout import Group
from desktop.ui.pages import Pages
from desktop.ui.panel import height_for, place, place_all
from desktop.ui.typeset import HEADING

_WIDE = 1600  # from this width on, the words can stand beside the chart
_WORDS_SHARE, _LARGE_WORDS_SHARE = 0.25, 0.38
_PICTURE = 450, 300
_GAP = 24


class _Plan(NamedTuple):
    words: Box
    charts: list[tuple[Box, Figure]]


class Spread(Group):
    def __init__(self, pages: Pages, picture: Drawing | None) -> None:
        super().__init__(pages)
        self._pages, self._picture = pages, picture
        self._figure: Figure | None = None
        self._title, self._sentence = Label(self, "", HEADING), Label(self)
        self._charts: list[_Chart] = []
        self._picture_box: Box | None = None

    def present(self, figure: Figure | None) -> None:
        self._figure = figure
        self._title.set_text(figure.title if figure else "")
        self._sentence.set_text(figure.sentence if figure else "")
        self.rearrange()

    def _words(self, width: float) -> list[float]:
        return [height_for(label, width) for label in (self._title, self._sentence)]

    def _plan(self, width: float) -> _Plan:
        """A page never cuts a chart."""
        figure, look = self._figure, self.look
        page = Box(0, 0, width, (self._pages.height() - 1) / look.scale)
        if not figure or not figure.series:
            return _Plan(page, [])
        large = look.text_scale > 1
        side = width * (_LARGE_WORDS_SHARE if large else _WORDS_SHARE)
        over = page.rows(sum(self._words(width)), FILL)
        beside = [self.facing(part) for part in page.columns(side, FILL, gap=_GAP)]
        ways = [over]
        if width >= _WIDE and self._words_fit(side, page.h):
            ways = [beside, over] if self._picture and not large else [over, beside]
        elif self._picture and look.portrait:
            ways.insert(0, page.rows(over[0].h + _PICTURE[1] + 2 * _GAP, FILL))
        for words, chart in ways:
            if chart_height(figure, look, chart.w) <= chart.h:
                return _Plan(words, [(chart, figure)])
        words = page._replace(h=max(page.h, sum(self._words(width))))
        parts = enumerate(split(figure, look, page))
        return _Plan(words, [(page.moved(0, words.h + at * page.h), part) for at, part in parts])

    def _words_fit(self, width: float, height: float) -> bool:
        texts = (label.typeset(_WIDE) for label in (self._title, self._sentence))
        longest_word = max(text.layout.minimumWidth() for text in texts)
        return longest_word < width - _GAP and sum(self._words(width)) <= height

    def needs(self, width: float) -> tuple[float, float]:
        words, charts = self._plan(min(width, 4 * _WIDE))
        return 0, charts[-1][0].bottom if charts else sum(self._words(words.w))

    def arrange(self, box: Box) -> None:
        words, charts = self._plan(box.w)
        self._arrange_words(words if charts else box)
        while len(self._charts) < len(charts):
            self._charts.append(_Chart(self))
        for chart, (where, figure) in zip(self._charts, charts, strict=False):
            place(chart, where)
            if chart.figure != figure:
                chart.present(figure)
        for index, chart in enumerate(self._charts):
            chart.setVisible(index < len(charts))

    def _arrange_words(self, box: Box) -> None:
        heights, (width, height) = self._words(box.w), _PICTURE
        pictured = self._picture and self._figure and sum(heights) + height + _GAP <= box.h
        above = height + _GAP if pictured else 0
        top, *labels = box.centred(h=above + sum(heights)).rows(above, *heights)
        place_all((self._title, self._sentence), labels)
        self._picture_box = top._replace(h=height).centred(width) if pictured else None
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self._picture and self._picture_box:
            canvas.cached(f"picture {self._picture}", self._picture_box, self._picture)


class _Chart(SpokenChart):
    def needs(self, width: float) -> tuple[float, float]:
        return 0, 0

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.figure:
            draw_chart(canvas, box, self.figure)
        self.paint_focus(canvas, box)
