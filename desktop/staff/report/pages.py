"""The printed report: the main figures on one page, and the finer ones on a second."""

from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from desktop.play.charts.chart import draw_figure
from desktop.play.charts.figure import Figure
from desktop.play.charts.marks import facing
from desktop.play.charts.pdf import PAGE, pdf
from desktop.staff.report.figures import VISITS, Figures, Headline, headlines, notes
from desktop.staff.report.names import pc_names, period_name
from desktop.store.tally import Tally
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.logo import load_logo
from desktop.ui.look import GOLD, LINE, MUTED, PANEL, TEAL
from desktop.ui.phrases import Text, day_name, joined, number, tr
from desktop.ui.typeset import BODY, HEADING, LEFT, RIGHT, SMALL, STRONG, TITLE, Style
from desktop.words.content import Content

_TITLE, _EXHIBIT = tr("Visitor report"), tr("Games of iCumulus")
_GAP = 30
_LOGO_WIDTH, _LOGO_HEIGHT = 480, 230
_HEAD_HEIGHT, _ROW_HEIGHT = 90, 64
_MOST_ROWS = 7  # more than these move closer together
_COLUMN_WIDTH = 190
_FINE = SMALL.coloured(MUTED).aligned(LEFT)


def report_pdf(content: Content, tally: Tally, figures: Figures) -> bytes:
    pages = (_first_page, _second_page) if tally.visits or tally.games else (_first_page,)
    title = joined(_TITLE, period_name(tally.period), by=", ")
    return pdf(title, [partial(page, content, tally, figures) for page in pages])


def _first_page(content: Content, tally: Tally, figures: Figures, canvas: Canvas, box: Box) -> None:
    body = _frame(content, tally, canvas, box)
    pairs = (figures.games, figures.languages), (figures.activities, figures.access)
    longest = [max(1, *(len(figure.places) for figure in pair)) for pair in pairs]
    heights = [_HEAD_HEIGHT + _ROW_HEIGHT * min(rows, _MOST_ROWS) for rows in longest]
    tiles, days, *bands = body.rows(210, FILL, *heights, gap=_GAP)
    for headline, tile in zip(headlines(tally), tiles.cells(4, gap=_GAP), strict=True):
        _tile(canvas, tile, headline)
    draw_figure(canvas, days, figures.days)
    for pair, band in zip(pairs, bands, strict=True):
        for figure, cell in zip(pair, band.cells(2, gap=3 * _GAP), strict=True):
            _table(canvas, cell, figure)


def _second_page(
    content: Content, tally: Tally, figures: Figures, canvas: Canvas, box: Box
) -> None:
    charts = [figure for figure in (figures.time, figures.hours, figures.wins) if figure.series]
    cells = _frame(content, tally, canvas, box).grid(1, 3, gap=_GAP)
    for figure, cell in zip(charts, cells, strict=False):
        draw_figure(canvas, cell, figure)


def _frame(content: Content, tally: Tally, canvas: Canvas, page: Box) -> Box:
    """Draws the head and the foot, and returns the room between them."""
    head = page
    if logo := load_logo(content.logo):
        width = min(_LOGO_WIDTH, _LOGO_HEIGHT * logo.shape)
        head, corner = page.columns(FILL, width, gap=_GAP)
        logo.draw(canvas, facing(corner._replace(h=_LOGO_HEIGHT), PAGE))
    heading = (
        (joined(content.museum, content.title or _EXHIBIT, by=" · "), STRONG.sized(42)),
        (_TITLE, TITLE.sized(84)),
        (period_name(tally.period), BODY.sized(42)),
        (pc_names(tally.pcs), BODY.coloured(MUTED)),
    )
    top = head.y
    for text, style in heading:
        top += _write(canvas, head._replace(y=top), text, style.aligned(LEFT)) + 6
    canvas.fill(Box(page.x, top + 16, page.w, 4), GOLD)

    left, right = page.columns(FILL, 500, gap=_GAP)
    small_print = joined(*notes(tally))
    foot = page.bottom - canvas.measure(small_print, left, _FINE).height
    _write(canvas, left._replace(y=foot), small_print, _FINE)
    made = tr("Made on {date}.", date=day_name(date.today()))
    _write(canvas, right._replace(y=foot), made, _FINE.aligned(RIGHT))
    top += 20 + _GAP
    return Box(page.x, top, page.w, foot - _GAP - top)


def _write(canvas: Canvas, box: Box, text: Text, style: Style) -> float:
    """At the top of the box. Returns the height that it took."""
    height = canvas.measure(text, box, style).height
    _text(canvas, text, box._replace(h=height), style)
    return height


def _text(canvas: Canvas, text: Text, box: Box, style: Style) -> None:
    """The pages are laid out from the left, and mirrored here for right-to-left."""
    align = RIGHT - style.align if QGuiApplication.isRightToLeft() else style.align
    canvas.text(text, facing(box, PAGE), style.aligned(align))


def _tile(canvas: Canvas, box: Box, headline: Headline) -> None:
    canvas.fill(facing(box, PAGE), PANEL, 24)
    value, name = box.inset(12, 24).rows(FILL, 60)
    _text(canvas, headline.value, value, STRONG.sized(62).coloured(TEAL))
    _text(canvas, headline.name, name, BODY.sized(34))


def _table(canvas: Canvas, box: Box, figure: Figure) -> None:
    """A row for each place, with its numbers, over a thin bar for the first of them."""
    columns = [(series.name, series.values) for series in figure.series]
    columns += [(VISITS, series.samples) for series in figure.series if series.samples]
    widths = FILL, *[_COLUMN_WIDTH] * len(columns)
    head, body = box.rows(_HEAD_HEIGHT, FILL)
    title, *names = head.columns(*widths)
    _text(canvas, figure.title, title, HEADING.aligned(LEFT))
    canvas.fill(facing(Box(head.x, head.bottom - 6, head.w, 2), PAGE), LINE)
    if not columns:
        _text(canvas, "–", body._replace(h=_ROW_HEIGHT), _FINE)
        return
    for (name, _), cell in zip(columns, names, strict=True):
        _text(canvas, name, cell, _FINE.aligned(RIGHT))
    height, lengths = min(_ROW_HEIGHT, body.h / len(figure.places)), columns[0][1]
    for at, place in enumerate(figure.places):
        label, *cells = Box(body.x, body.y + at * height, body.w, height - 10).columns(*widths)
        _text(canvas, str(place), label, BODY.aligned(LEFT))
        bar = Box(label.x, label.bottom - 2, label.w * lengths[at] / (max(lengths) or 1), 7)
        canvas.fill(facing(bar, PAGE), TEAL, 3)
        for (_, values), cell in zip(columns, cells, strict=True):
            _text(canvas, number(values[at]), cell, BODY.aligned(RIGHT))
