"""A grid of chances, or a map of labelled cells."""

from desktop.play.charts.figure import Figure, Mark, Series, Shape
from desktop.play.charts.marks import AXIS, draw_ticks, line_height, name_of, ticked
from desktop.play.charts.paper import Paper
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GROUND, INK, LINE, PANEL, Look
from desktop.ui.phrases import Text, number, percent
from desktop.ui.typeset import LEFT, RIGHT, STRONG, Style, Typeset, measure

_GAP, _MARGIN = 3, 14
_LARGEST_CELL = 170, 96  # at the usual text size
_TIGHT = 0.85  # of a line: numerals need no room for tails and accents
_INK_SAVED = 0.75  # of a map's cell, on paper
_LEAST_ROW = 30  # of cells without words
_EVEN, _WINNING, _LOSING = "#F3E9D2", "#4FC7B8", "#F08658"  # light on paper as on screen
_CHANCE = STRONG.sized(26).coloured(INK)


def _rows(figure: Figure) -> list[int | Text]:
    return list(figure.rows or (series.name for series in figure.series))


def least_height(figure: Figure, look: Look, width: float) -> float:
    line = line_height(look)
    worded = any(series.labels or series.shape is Shape.GRID for series in figure.series)
    counted = all(isinstance(row, int) for row in _rows(figure))
    row = _LEAST_ROW if counted and not worded else line * _TIGHT
    titles = sum(measure(text, AXIS, look, width).height for text in (figure.up, figure.across))
    return titles + line + _MARGIN + row * len(figure.series)


def parts(figure: Figure, each: int) -> list[Figure]:
    return [
        figure._replace(series=figure.series[at : at + each], rows=figure.rows[at : at + each])
        for at in range(0, len(figure.series), each)
    ]


def draw_grid(canvas: Canvas, box: Box, figure: Figure) -> None:
    look, rows, line = canvas.look, _rows(figure), line_height(canvas.look)
    up, across = (canvas.measure(text, box, AXIS) for text in (figure.up, figure.across))
    names = [measure(name_of(row), AXIS, look) for row in rows]
    margin = max(name.width for name in names) + _MARGIN
    wide, high = (side * look.text_scale for side in _LARGEST_CELL)
    whole = box.centred(
        max(margin + wide * len(figure.places), up.width),
        up.height + high * len(rows) + line + _MARGIN + across.height,
    )
    above, body, ticks, under = whole.rows(up.height, FILL, line + _MARGIN, across.height)
    canvas.write(up, above, AXIS.aligned(LEFT))
    canvas.write(across, under._replace(x=box.x, w=box.w), AXIS)
    axis, field = body.columns(margin, FILL)
    draw_ticks(canvas, ticks._replace(x=field.x, w=field.w), box, figure.places)
    lanes = field.grid(1, len(rows))
    for at in ticked(rows, lanes[0].h, line * _TIGHT - 1):
        beside = Box(axis.x, lanes[at].cy - line / 2, margin - _MARGIN, line)
        canvas.write(names[at], beside, AXIS.aligned(RIGHT))
    for series, lane in zip(figure.series, lanes, strict=True):
        _draw_row(canvas, lane.grid(len(figure.places), 1), figure, series)


def _draw_row(canvas: Canvas, cells: list[Box], figure: Figure, series: Series) -> None:
    for at, (cell, value) in enumerate(zip(cells, series.values, strict=False)):
        if series.shape is Shape.GRID:
            _draw_chance(canvas, cell, value)
        else:
            draw_cell(canvas, cell, figure.key[int(value)], *series.labels[at : at + 1])


def _draw_chance(canvas: Canvas, cell: Box, chance: float) -> None:
    face = cell.inset(_GAP / 2)
    canvas.fill(face, _EVEN, 8)
    canvas.fill(face, _WINNING if chance > 0.5 else _LOSING, 8, abs(2 * chance - 1) ** 0.7)
    uncertain = min(0.99, max(0.01, chance))
    if text := _fitting(canvas, cell, _CHANCE, percent(uncertain), number(100 * uncertain)):
        canvas.write(text, cell.inset(0, -text.size), _CHANCE)


def draw_cell(canvas: Canvas, cell: Box, mark: Mark, label: Text = "") -> None:
    """Its label where that fits, and otherwise its mark's icon."""
    face = cell.inset(_GAP / 2)
    radius = min(8, face.h / 5)
    is_dark = mark.colour in (PANEL, GROUND)
    canvas.panel(face, mark.colour, LINE if is_dark else mark.colour, radius, width=1)
    if on_paper := isinstance(canvas.look, Paper):
        canvas.fill(face.inset(1), GROUND, radius, alpha=_INK_SAVED)
    style = STRONG.sized(26).coloured(CREAM if is_dark or on_paper else GROUND)
    if text := _fitting(canvas, cell, style, label):
        canvas.write(text, cell.inset(0, -text.size), style)
    elif mark.icon:
        canvas.icon(mark.icon, face.centred(h=min(face.w, face.h) * 0.6), style.colour)


def _fitting(canvas: Canvas, cell: Box, style: Style, *texts: Text) -> Typeset | None:
    """The first that fits."""
    measured = (measure(text, style, canvas.look) for text in texts)
    return next((text for text in measured if 0 < text.width <= cell.w - 2 * _GAP), None)
