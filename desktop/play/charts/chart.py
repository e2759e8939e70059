"""Draws a figure: on screen, in a picture file or on a page."""

import math
from collections.abc import Callable
from typing import NamedTuple

from desktop.play.charts import grid, plot, ranking
from desktop.play.charts.figure import Figure, Shape
from desktop.play.charts.key import draw_key, key_height
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import Look
from desktop.ui.typeset import BODY, HEADING

_MOST_RANKED = 8
_MOST_PAGES = 12


class _Form(NamedTuple):
    least_height: Callable[[Figure, Look, float], float]
    draw: Callable[[Canvas, Box, Figure], None]
    parts: Callable[[Figure, int], list[Figure]]  # with so many rows each


def _form(figure: Figure) -> _Form:
    shapes = {series.shape for series in figure.series}
    if shapes & {Shape.GRID, Shape.MAP}:
        return _Form(grid.least_height, grid.draw_grid, grid.parts)
    named = not any(isinstance(place, int) for place in figure.places)
    sampled = any(series.samples for series in figure.series)
    if shapes == {Shape.BARS} and (sampled or (named and len(figure.places) <= _MOST_RANKED)):
        return _Form(ranking.least_height, ranking.draw_ranking, ranking.parts)
    return _Form(plot.least_height, plot.draw_plot, lambda whole, _: [whole])


def chart_height(figure: Figure, look: Look, width: float) -> float:
    """The least in which all of the chart can be read, without its title and sentence."""
    if not figure.series:
        return 0
    return key_height(figure, look, width) + _form(figure).least_height(figure, look, width)


def split(figure: Figure, look: Look, page: Box) -> list[Figure]:
    """Into as few even parts as fit a page each. A plot stays whole, with a coarser scale."""
    rows = len(figure.series if _form(figure).draw is grid.draw_grid else figure.places)
    for pages in range(1, min(rows, _MOST_PAGES) + 1):
        parts = _form(figure).parts(figure, math.ceil(rows / pages))
        if all(chart_height(part, look, page.w) <= page.h for part in parts):
            break
    return parts


def draw_chart(canvas: Canvas, box: Box, figure: Figure) -> None:
    if figure.series:
        key = box._replace(h=key_height(figure, canvas.look, box.w))
        draw_key(canvas, key, figure)
        _form(figure).draw(canvas, Box(box.x, key.bottom, box.w, box.h - key.h), figure)


def draw_figure(canvas: Canvas, box: Box, figure: Figure) -> None:
    """The chart on a panel, under its title and sentence."""
    canvas.panel(box, radius=28)
    inner = box.inset(24, 14)
    title = canvas.measure(figure.title, inner, HEADING)
    sentence = canvas.measure(figure.sentence, inner, BODY)
    above, under, chart = inner.rows(title.height, sentence.height, FILL, gap=8)
    canvas.write(title, above, HEADING)
    canvas.write(sentence, under, BODY)
    draw_chart(canvas, chart, figure)
