"""Draws a figure: on screen, in a picture file or on a page."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath

from desktop.play.charts.figure import Figure, Series, Shape
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, MUTED, ORANGE, PANEL, TEAL
from desktop.ui.phrases import Text, number, percent
from desktop.ui.typeset import BODY, HEADING, LEFT, RIGHT, SMALL, STRONG

_COLOURS = TEAL, GOLD
_AXIS = SMALL.coloured(MUTED)


def draw_figure(canvas: Canvas, box: Box, figure: Figure) -> None:
    canvas.panel(box, radius=28)
    title, sentence, chart = box.inset(24, 10).rows(60, 130, FILL)
    canvas.text(figure.title, title, HEADING)
    canvas.text(figure.sentence, sentence, BODY)
    if figure.series:
        (_draw_grid if figure.series[0].shape is Shape.GRID else _draw_plot)(canvas, chart, figure)


def _draw_plot(canvas: Canvas, box: Box, figure: Figure) -> None:
    places = figure.places[: figure.drawn]
    tall = 2 if box.h > 700 else 1  # an upright chart is narrow, and has room for second lines
    key, body, ticks, across = box.rows(48 * tall, FILL, 48 * tall, 42)
    _draw_key(canvas, key, figure)
    step, levels = _scale(
        [v for s in figure.series for v in s.values[: len(places)]], figure.shares
    )
    labels = [_value(step * level, step, figure.shares) for level in levels]
    margin = max(canvas.measure(label, box, _AXIS).width for label in labels) + 4
    axis, plot, _ = Box(body.x, body.y + 22, body.w, body.h - 26).columns(margin, FILL, 16, gap=14)
    rise = plot.h / (len(levels) - 1)
    plot = plot._replace(h=rise * levels[-1])  # down to zero
    for level, label in zip(levels, labels, strict=True):
        y = plot.bottom - rise * level
        canvas.fill(Box(plot.x, y - 1, plot.w, 2), MUTED, alpha=0.22 if level else 1)
        canvas.text(label, Box(axis.x, y - 22, axis.w, 44), _AXIS.aligned(RIGHT))
    bars = [series for series in figure.series if series.shape is Shape.BARS]
    each = plot.w / len(places)
    for series, colour in zip(figure.series, _COLOURS, strict=False):
        heights = [rise * value / step for value in series.values[: len(places)]]
        if series.shape is Shape.BARS:
            _draw_bars(canvas, plot, each, heights, colour, bars.index(series), len(bars))
        else:
            _draw_line(canvas, plot, each, heights, colour)
    _draw_ticks(canvas, ticks._replace(x=plot.x, w=plot.w), places)
    canvas.text(figure.across, across._replace(x=plot.x, w=plot.w), _AXIS)


def _scale(values: Sequence[float], shares: bool) -> tuple[float, range]:
    """A round step, and the few multiples of it that cover the values and zero."""
    lowest, highest = min(0, *values), max(0, *values)
    rough = max(highest - lowest, 0.0004 if shares else 3) / 4
    decade = 10.0 ** math.floor(math.log10(rough))
    step = next(
        f * decade
        for f in (1, 2, 2.5 if decade == 0.1 and shares else 5, 5, 10)
        if f * decade >= rough * 0.9999
    )
    return step, range(
        math.floor(lowest / step + 0.02), max(1, math.ceil(highest / step - 0.02)) + 1
    )


def _value(value: float, step: float, shares: bool) -> Text:
    return (
        percent(round(value, 6), (step < 0.00999) + (step < 0.000999)) if shares else number(value)
    )


def _draw_key(canvas: Canvas, box: Box, figure: Figure) -> None:
    up, key = box.columns(box.w * 0.24, FILL) if len(figure.series) > 1 else (box, box)
    canvas.text(figure.up, up, _AXIS.aligned(LEFT))
    if len(figure.series) == 1:
        return
    right = key.right
    for index, series in reversed(list(enumerate(figure.series))):
        name = canvas.measure(series.name, key._replace(w=key.w / 2 - 70), SMALL)
        canvas.write(name, Box(right - name.width, key.y, name.width, key.h), SMALL)
        right -= name.width + 70
        mark = Box(right + 24, key.cy - 12, 36, 24)
        if series.shape is Shape.LINE:
            canvas.fill(mark.centred(h=5), _COLOURS[index], ROUND)
        else:
            _draw_bars(canvas, mark, mark.w, [mark.h], _COLOURS[index], index, 0)


def _draw_bars(
    canvas: Canvas,
    plot: Box,
    each: float,
    heights: Sequence[float],
    colour: str,
    index: int,
    group: int,
) -> None:
    """The second of a group is hollow, so that colour is not the only difference."""
    width = min(each * (0.8 if each > 9 else 1) / max(1, group), 150)
    shift = (each - width * max(1, group)) / 2 + width * index * bool(group)
    bars = QPainterPath()
    bars.setFillRule(Qt.FillRule.WindingFill)
    for place, height in enumerate(heights):
        bar = Box(plot.x + place * each + shift, plot.bottom - height, width, height)
        if index and height > 8:
            canvas.outline(bar, colour, 0, 4)
        else:
            bars.addRect(bar.rect)
    canvas.painter.fillPath(bars, canvas.look.colour(colour))


def _draw_line(
    canvas: Canvas, plot: Box, each: float, heights: Sequence[float], colour: str
) -> None:
    points = [QPointF(plot.x + (at + 0.5) * each, plot.bottom - h) for at, h in enumerate(heights)]
    for pen in canvas.pen(GROUND, 9), canvas.pen(colour, 5):
        canvas.painter.setPen(pen)
        canvas.painter.drawPolyline(points)
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    if each > 24:
        for point in points:
            canvas.panel(Box.around(point.x(), point.y(), 20, 20), colour, GROUND, ROUND, 3)


def _draw_ticks(canvas: Canvas, box: Box, places: Sequence[int | Text]) -> None:
    each = box.w / len(places)
    texts = [number(place) if isinstance(place, int) else place for place in places]
    widest = canvas.measure(texts[-1], box, _AXIS).width
    named = len(places) <= 6
    every = 1 if named else next(n for n in _ROUND_COUNTS if n * each >= widest + 36)
    first = 1 if places[0] == 1 else 0  # so that the numbers shown are round ones
    for index, text in enumerate(texts):
        if (index + first) % every == 0:
            cell = Box.around(box.x + (index + 0.5) * each, box.cy, each * every - 8, box.h)
            if box.x - 60 < cell.cx - widest / 2 and cell.cx + widest / 2 < box.right + 50:
                canvas.text(text, cell, _AXIS)


_ROUND_COUNTS = [factor * 10**power for power in range(6) for factor in (1, 2, 5)]


def _draw_grid(canvas: Canvas, box: Box, figure: Figure) -> None:
    count = len(figure.places)
    box = box.centred(300 + 150 * (count + 1), 50 + 100 * (count + 1))
    up, rest = box.columns(220, FILL, gap=6)
    across, table = rest.rows(44, FILL)
    canvas.text(figure.up, up, _AXIS)
    canvas.text(figure.across, across, _AXIS)
    cells = table.grid(count + 1, count + 1, gap=4)
    for index in range(count):
        canvas.text(number(index), cells[index + 1], STRONG.sized(26).coloured(MUTED))
        canvas.text(
            number(index), cells[(index + 1) * (count + 1)], STRONG.sized(26).coloured(MUTED)
        )
    for row, series in enumerate(figure.series, 1):
        _draw_row(canvas, cells[row * (count + 1) + 1 :], series)


def _draw_row(canvas: Canvas, cells: Sequence[Box], series: Series) -> None:
    for cell, value in zip(cells, series.values, strict=False):
        canvas.fill(cell, PANEL, 8)
        canvas.fill(cell, ORANGE if value > 0.5 else TEAL, 8, abs(value - 0.5) * 0.7)
        canvas.text(percent(min(0.99, max(0.01, value))), cell, SMALL.coloured(CREAM))
