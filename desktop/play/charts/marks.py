"""What all forms of chart share: colours, bars, lettering and reading direction."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QLinearGradient, QPainterPath

from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, MUTED, ORANGE, TEAL, Look
from desktop.ui.phrases import Text, number
from desktop.ui.typeset import LEFT, RIGHT, SMALL, Style, measure

AXIS = SMALL.coloured(MUTED)
COLOURS = TEAL, GOLD, ORANGE, CREAM

# So that colour is not the only difference between series.
_FILLS = (
    Qt.BrushStyle.SolidPattern,
    Qt.BrushStyle.NoBrush,
    Qt.BrushStyle.BDiagPattern,
    Qt.BrushStyle.DiagCrossPattern,
)
_EDGE = 4
_FADE = 0.35
_ROUND_COUNTS = tuple(factor * 10**power for power in range(6) for factor in (1, 2, 5))


def line_height(look: Look) -> float:
    return measure(number(1), AXIS, look).height


def name_of(place: int | Text) -> Text:
    return number(place) if isinstance(place, int) else place


def facing(part: Box, whole: Box) -> Box:
    """Mirrored, if the language runs from right to left."""
    return part.mirrored(whole) if QGuiApplication.isRightToLeft() else part


def leading(style: Style) -> Style:
    return style.aligned(RIGHT if QGuiApplication.isRightToLeft() else LEFT)


def trailing(style: Style) -> Style:
    return style.aligned(RIGHT - leading(style).align)


def draw_bars(canvas: Canvas, bars: Sequence[Box], series: int) -> None:
    colour, fill = canvas.look.colour(COLOURS[series]), _FILLS[series]
    solid = QPainterPath()
    solid.setFillRule(Qt.FillRule.WindingFill)
    for bar in bars:
        if series and min(abs(bar.w), abs(bar.h)) > 2 * _EDGE:
            canvas.painter.fillRect(bar.rect, QBrush(colour, fill))
            canvas.outline(bar, COLOURS[series], 0, _EDGE)
        else:
            solid.addRect(bar.rect)
    canvas.painter.fillPath(
        solid, _fading(colour, canvas.look.colour(GROUND), solid.boundingRect())
    )


def _fading(colour: QColor, ground: QColor, bounds: QRectF) -> QLinearGradient:
    """Part of the way into the ground, from the top down."""
    beyond = QPointF(bounds.left(), bounds.top() + bounds.height() / _FADE)
    fade = QLinearGradient(bounds.topLeft(), beyond)
    fade.setStops([(0, colour), (1, ground)])
    return fade


def draw_curve(canvas: Canvas, points: Sequence[QPointF], colour: str, *, dots: bool) -> None:
    """With a dark rim, so that it shows over bars."""
    for pen in canvas.pen(GROUND, 9), canvas.pen(colour, 5):
        canvas.painter.setPen(pen)
        canvas.painter.drawPolyline(points)
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    for point in points if dots else ():
        canvas.panel(Box.around(point.x(), point.y(), 20, 20), colour, GROUND, ROUND, 3)


def ticked(places: Sequence[int | Text], each: float, room: float) -> range:
    """Which of the places, `each` apart, are named, if a name needs so much `room`."""
    first = places[0]
    if not isinstance(first, int):
        return range(0, len(places), math.ceil(room / each))
    every = next(count for count in _ROUND_COUNTS if count * each >= room)
    counts_in_ones = list(places[:2]) == [first, first + 1]
    return range(-first % every if counts_in_ones else 0, len(places), every)


def draw_ticks(canvas: Canvas, row: Box, within: Box, places: Sequence[int | Text]) -> None:
    """Names as many of the places along `row` as there is room for, none outside `within`."""
    each = row.w / len(places)
    sampled = (*places[:: 1 + len(places) // 24], places[-1])
    widest = max(measure(name_of(place), AXIS, canvas.look).width for place in sampled)
    for at in ticked(places, each, widest + min(widest, line_height(canvas.look)) * 0.8):
        name = measure(name_of(places[at]), AXIS, canvas.look)
        cell = Box.around(row.x + (at + 0.5) * each, row.cy, name.width, row.h)
        if within.x <= cell.x and cell.right <= within.right:
            canvas.write(name, cell, AXIS)
