"""Upright bars and lines over a scale, which runs from left to right in every language."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt

from desktop.play.charts.figure import Figure, Shape
from desktop.play.charts.marks import AXIS, COLOURS, draw_bars, draw_curve, draw_ticks, line_height
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import MUTED, Look
from desktop.ui.phrases import Text, number, percent
from desktop.ui.typeset import LEFT, RIGHT, measure

_MOST_STEPS = 4
_SLACK = 0.02  # of a step: a value so little over a level does not call for another
_WIDEST_BAR = 150
_ROOM_FOR_GAPS, _ROOM_FOR_DOTS = 9, 24  # between one place and the next


def least_height(figure: Figure, look: Look, width: float) -> float:
    titles = sum(measure(text, AXIS, look, width).height for text in (figure.up, figure.across))
    return titles + line_height(look) * (_MOST_STEPS + 1.7)


def draw_plot(canvas: Canvas, box: Box, figure: Figure) -> None:
    places, line = figure.places[: figure.drawn], line_height(canvas.look)
    up, across = (canvas.measure(text, box, AXIS) for text in (figure.up, figure.across))
    above, _, body, ticks, under = box.rows(
        up.height or 1, line * 0.6, FILL, line * 1.1, across.height or 1
    )
    canvas.write(up, above, AXIS.aligned(LEFT))
    canvas.write(across, under, AXIS)
    values = [value for series in figure.series for value in series.values[: len(places)]]
    step, levels = _scale(values, figure.shares, min(_MOST_STEPS, max(1, int(body.h / line) - 1)))
    labels = [measure(_level(step * at, step, figure.shares), AXIS, canvas.look) for at in levels]
    axis, field = body.columns(max(label.width for label in labels), FILL, gap=14)
    rise = field.h / (len(levels) - 1)
    field = Box(field.x, field.y, field.w - line / 2, rise * levels[-1])  # down to zero
    for level, label in zip(levels, labels, strict=True):
        y = field.bottom - rise * level
        canvas.fill(Box(field.x, y - 1, field.w, 2), MUTED, alpha=0.22 if level else 1)
        canvas.write(label, Box(axis.x, y - line / 2, axis.w, line), AXIS.aligned(RIGHT))
    _draw_series(canvas, field, figure, rise / step)
    draw_ticks(
        canvas,
        ticks._replace(x=field.x, w=field.w),
        box._replace(x=axis.right, w=box.right - axis.right),
        places,
    )


def _draw_series(canvas: Canvas, field: Box, figure: Figure, height_of_one: float) -> None:
    count = len(figure.places[: figure.drawn])
    each = field.w / count
    barred = [at for at, series in enumerate(figure.series) if series.shape is Shape.BARS]
    filled = 0.8 if each > _ROOM_FOR_GAPS else 1
    width = min(_WIDEST_BAR, each * filled / max(1, len(barred)))
    for index, series in enumerate(figure.series):
        tops = [
            QPointF(field.x + (at + 0.5) * each, field.bottom - value * height_of_one)
            for at, value in enumerate(series.values[:count])
        ]
        if index in barred:
            shift = width * (barred.index(index) - len(barred) / 2)
            bars = [Box(top.x() + shift, top.y(), width, field.bottom - top.y()) for top in tops]
            draw_bars(canvas, bars, index)
        else:
            if len(figure.series) == 1:
                _shade_under(canvas, tops, field.bottom)
            draw_curve(canvas, tops, COLOURS[index], dots=each > _ROOM_FOR_DOTS)


def _shade_under(canvas: Canvas, points: Sequence[QPointF], zero: float) -> None:
    ends = QPointF(points[-1].x(), zero), QPointF(points[0].x(), zero)
    canvas.painter.setBrush(canvas.look.colour(COLOURS[0], 0.22))
    canvas.painter.drawPolygon([*points, *ends])
    canvas.painter.setBrush(Qt.BrushStyle.NoBrush)


def _scale(values: Sequence[float], shares: bool, most_steps: int) -> tuple[float, range]:
    """A round step, and the few multiples of it that cover the values and zero."""
    lowest, highest = min([0, *values]), max([0, *values])
    finest_step = 0.0001 if shares else 1
    rough = max((highest - lowest) / most_steps, finest_step)
    decade = 10.0 ** math.floor(math.log10(rough))
    factors = (1, 2, 2.5, 5, 10) if shares and decade == 0.1 else (1, 2, 5, 10)  # 25%
    step = next(
        factor * decade for factor in factors if factor * decade >= rough * (1 - _SLACK / 4)
    )
    top = max(1, math.ceil(highest / step - _SLACK))
    return step, range(math.floor(lowest / step + _SLACK), top + 1)


def _level(value: float, step: float, shares: bool) -> Text:
    if not shares:
        return number(value)
    decimals = max(0, -math.floor(round(math.log10(100 * step), 6)))
    return percent(round(value, 6), decimals)
