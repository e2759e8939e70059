"""Level bars for a few named things, each with its value. They grow in the reading direction."""

from desktop.play.charts.figure import Figure, Series
from desktop.play.charts.marks import (
    AXIS,
    draw_bars,
    facing,
    leading,
    line_height,
    name_of,
    trailing,
)
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import MUTED, Look
from desktop.ui.typeset import SMALL, STRONG, Typeset, measure

_VALUE = STRONG.sized(26)
_NAMES_SHARE = 0.4  # of the width, at most
_GAP = 14
_WIDEST, _TALLEST_BAR = 1300, 96  # at the usual text size


def _names(figure: Figure, look: Look, width: float) -> list[Typeset]:
    return [measure(name_of(place), SMALL, look, width * _NAMES_SHARE) for place in figure.places]


def least_height(figure: Figure, look: Look, width: float) -> float:
    bars = line_height(look) * len(figure.series)
    rows = (max(name.height, bars) + _GAP for name in _names(figure, look, width))
    return sum(rows) + measure(figure.up, AXIS, look, width).height


def _largest(figure: Figure) -> float:
    return figure.largest or max(max(series.values, default=0) for series in figure.series) or 1


def parts(figure: Figure, each: int) -> list[Figure]:
    def part(places: slice) -> Figure:
        series = [
            one._replace(values=one.values[places], samples=one.samples[places])
            for one in figure.series
        ]
        return figure._replace(
            places=figure.places[places], series=series, largest=_largest(figure)
        )

    return [part(slice(at, at + each)) for at in range(0, len(figure.places), each)]


def draw_ranking(canvas: Canvas, box: Box, figure: Figure) -> None:
    look, count = canvas.look, len(figure.series)
    names, up = _names(figure, look, box.w), canvas.measure(figure.up, box, AXIS)
    spare = (box.h - least_height(figure, look, box.w)) / len(names)
    spare = min(spare, _TALLEST_BAR * count)
    heights = [max(name.height, line_height(look) * count) + _GAP + spare for name in names]
    whole = box.centred(_WIDEST * look.text_scale, sum(heights) + up.height)
    *rows, under = whole.rows(*heights, FILL)
    canvas.write(up, under._replace(x=box.x, w=box.w), AXIS)
    values = [
        [measure(figure.spoken(series, at), _VALUE, look) for at in range(len(names))]
        for series in figure.series
    ]
    names_width = max(name.width for name in names)
    start = whole.x + names_width + _GAP
    longest_bar = whole.right - start - _GAP - max(value.width for row in values for value in row)
    largest = _largest(figure)
    for at, (name, row) in enumerate(zip(names, rows, strict=True)):
        canvas.write(name, facing(row._replace(w=names_width), whole), trailing(SMALL))
        lanes = row.inset(0, (_GAP + max(0, spare) / 3) / 2).grid(1, count)
        for index, (series, lane) in enumerate(zip(figure.series, lanes, strict=True)):
            length = max(0, longest_bar * _value(series, at) / largest)
            bar = Box(start, lane.y + 2, length, lane.h - 4)
            draw_bars(canvas, [facing(bar, whole)], index)
            value = values[index][at]
            after = Box(bar.right + _GAP, lane.y, value.width, lane.h)
            canvas.write(value, facing(after, whole), leading(_VALUE))
    canvas.fill(facing(Box(start - 2, whole.y, 2, under.y - whole.y), whole), MUTED)


def _value(series: Series, at: int) -> float:
    return series.values[at] if at < len(series.values) else 0
