"""The key over a chart, in as many rows as it needs."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from desktop.play.charts.figure import Figure, Shape
from desktop.play.charts.grid import draw_cell
from desktop.play.charts.marks import COLOURS, draw_bars, draw_curve, facing, leading, line_height
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import Look
from desktop.ui.phrases import Text
from desktop.ui.typeset import SMALL, measure

_GAP, _BETWEEN = 12, 36


def _names(figure: Figure) -> list[Text]:
    if figure.series[0].shape in (Shape.GRID, Shape.MAP):
        return [mark.name for mark in figure.key]
    return [series.name for series in figure.series] if len(figure.series) > 1 else []


def _entries(figure: Figure, look: Look, box: Box) -> Iterator[Box]:
    """Each has a sample and a name. Rows are centred."""
    sample = line_height(look) * 1.2 + _GAP
    rows: list[list[tuple[float, float]]] = []
    for name in _names(figure):
        text = measure(name, SMALL, look, box.w - sample)
        width = sample + text.width
        if not rows or sum(w + _BETWEEN for w, _ in rows[-1]) + width > box.w:
            rows.append([])
        rows[-1].append((width, text.height))
    top = box.y
    for row in rows:
        widths, heights = zip(*row, strict=True)
        line = Box(box.x, top, box.w, max(heights) + _GAP)
        yield from line.centred(sum(widths) + _BETWEEN * (len(row) - 1)).columns(
            *widths, gap=_BETWEEN
        )
        top = line.bottom


def key_height(figure: Figure, look: Look, width: float) -> float:
    return max((entry.bottom for entry in _entries(figure, look, Box(0, 0, width, 0))), default=0)


def draw_key(canvas: Canvas, box: Box, figure: Figure) -> None:
    size = line_height(canvas.look)
    entries = zip(_names(figure), _entries(figure, canvas.look, box), strict=True)
    for index, (name, entry) in enumerate(entries):
        sample, words = (facing(part, box) for part in entry.columns(size * 1.2, FILL, gap=_GAP))
        text = measure(name, SMALL, canvas.look, box.w - sample.w - _GAP)
        canvas.write(text, words, leading(SMALL))
        if figure.key:
            draw_cell(canvas, sample.centred(h=size * 1.1), figure.key[index])
        elif figure.series[index].shape is Shape.LINE:
            ends = [QPointF(x, sample.cy) for x in (sample.x, sample.right)]
            draw_curve(canvas, ends, COLOURS[index], dots=False)
        else:
            draw_bars(canvas, [sample.centred(h=size * 0.7)], index)
