"""The value over a game, as a trail that is coloured by what moved it."""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QLabel, QWidget

from desktop.play.review.record import Review
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, MUTED, ORANGE, PANEL, TEAL
from desktop.ui.motion import mix
from desktop.ui.panel import Sized, Tappable, area
from desktop.ui.phrases import Text, joined
from desktop.ui.typeset import LEFT, SMALL, STRONG, measure
from engine.analysis import Analysis

_LEAST_HEIGHT = 280
_CHOICE_WIDTH = 0.6  # of the width that a stroke of luck takes
_MARK = 56


class Cause(Enum):
    LUCK = GOLD, "clover"
    CHOICE = TEAL, "hand-pointer"
    OPPONENT = ORANGE, "user"

    def __init__(self, colour: str, icon: str) -> None:
        self.colour, self.icon = colour, icon

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, self.colour, GROUND, ROUND, 3)
        canvas.icon(self.icon, box.inset(box.w * 0.23), INK)


class Leg(NamedTuple):
    """A piece of the trail, from one value to another. `start` and `end` are along the game."""

    cause: Cause
    start: float
    end: float
    before: float
    after: float
    costliest: bool = False


def legs(analysis: Analysis[Any, Any]) -> Iterator[Leg]:
    """A choice that cost nothing takes no room."""
    yield Leg(Cause.LUCK, 0, 1, analysis.starting_value, analysis.opening_value)
    at, costliest = 1.0, analysis.costliest
    for move in analysis.moves:
        cause, turn = Cause.CHOICE if move.own else Cause.OPPONENT, at
        at += _CHOICE_WIDTH if move.cost else 0
        yield Leg(cause, turn, at, move.before, move.chosen, move is costliest)
        if move.luck or move is not analysis.moves[-1]:
            yield Leg(Cause.LUCK, at, at + 1, move.chosen, move.after)
            at += 1


class ValueChart(Tappable, Sized, QLabel):
    costliest_tapped = Signal()

    grows = True

    def __init__(self, parent: QWidget, review: Review[Any, Any]) -> None:
        super().__init__(parent)
        self._review, self._legs = review, list(legs(review.analysis))
        self._length = self._legs[-1].end
        self._top = max(review.ceiling, *(max(leg.before, leg.after) for leg in self._legs))
        self._share = 1.0
        analysis = review.analysis
        values = analysis.starting_value, analysis.opening_value, *(m.after for m in analysis.moves)
        self.set_caption(joined(review.measure, joined(*map(review.amount, values), by=", "), by=": "))

    def needs(self, width: float) -> tuple[float, float]:
        return width, _LEAST_HEIGHT

    def uncover(self, share: float) -> None:
        """Shows so much of the trail, from the left."""
        box = area(self)
        self.damage(Box(box.w * self._share, 0, box.w * (share - self._share), box.h))
        if share < self._share:
            self.update()
        self._share = share

    def tap(self, point: QPointF) -> None:
        plot = self._plot(area(self))
        for leg in self._legs:
            if leg.costliest and self._mark(plot, leg).inset(-_MARK).rect.contains(point):
                self.costliest_tapped.emit()

    def paint(self, canvas: Canvas, box: Box) -> None:
        bare = canvas.picture(f"review {self.caption} {self._legs}", box, self._paint_ground)
        whole = canvas.picture(f"trail {self.caption} {self._legs}", box, self._paint_trail)
        canvas.stamp(bare, box)
        canvas.painter.setClipRect(box._replace(w=box.w * self._share).rect, Qt.ClipOperation.IntersectClip)
        canvas.stamp(whole, box)

    def _ends(self) -> tuple[Text, Text]:
        return self._review.amount(self._legs[0].before), self._review.amount(self._legs[-1].after)

    def _plot(self, box: Box) -> Box:
        first, last = (measure(text, STRONG, self.look).width + 76 for text in self._ends())
        heading = measure(self._review.measure, SMALL, self.look).height
        _, below = box.inset(0, 18).rows(heading + _MARK / 2, FILL)
        return below.columns(first, FILL, last)[1]._replace(h=below.h - _MARK / 2)

    def _point(self, plot: Box, along: float, value: float) -> QPointF:
        return QPointF(plot.x + plot.w * along / self._length, mix(plot.bottom, plot.y, value / self._top))

    def _mark(self, plot: Box, leg: Leg) -> Box:
        middle = self._point(plot, (leg.start + leg.end) / 2, (leg.before + leg.after) / 2)
        return Box.around(middle.x(), middle.y(), _MARK, _MARK)

    def _paint_ground(self, canvas: Canvas, box: Box) -> None:
        plot = self._plot(box)
        canvas.panel(box, radius=28)
        heading = measure(self._review.measure, SMALL, self.look)
        canvas.write(heading, Box(28, 16, box.w, heading.height), SMALL.coloured(MUTED).aligned(LEFT))
        canvas.fill(Box(plot.x, plot.bottom - 2, plot.w, 4), PANEL)
        dashes = canvas.pen(MUTED, 2)
        dashes.setDashPattern([3, 6])
        level = self._point(plot, 0, self._legs[0].before).y()
        canvas.line(plot.x, level, plot.right, level, dashes)

    def _paint_trail(self, canvas: Canvas, box: Box) -> None:
        plot = self._plot(box)
        for leg in self._legs:
            corners = (leg.start, 0.0), (leg.start, leg.before), (leg.end, leg.after), (leg.end, 0.0)
            alpha = 0.14 if leg.cause is Cause.LUCK else 0.3
            canvas.painter.setBrush(canvas.look.colour(leg.cause.colour, alpha))
            canvas.painter.drawPolygon(QPolygonF([self._point(plot, *at) for at in corners]))
        for leg in self._legs:
            a, b = self._point(plot, leg.start, leg.before), self._point(plot, leg.end, leg.after)
            canvas.line(a.x(), a.y(), b.x(), b.y(), canvas.pen(leg.cause.colour, 9))
        self._paint_marks(canvas, plot)
        self._paint_ends(canvas, plot)

    def _paint_marks(self, canvas: Canvas, plot: Box) -> None:
        """A dot for each best choice, and each cause's sign on its largest move."""
        for leg in self._legs:
            if leg.cause is Cause.CHOICE and leg.start == leg.end:
                canvas.panel(self._mark(plot, leg).centred(26, 26), TEAL, GROUND, ROUND, 3)
        for cause in Cause:
            moves = [leg for leg in self._legs if leg.cause is cause and leg.before != leg.after]
            if largest := max(moves, key=lambda leg: abs(leg.after - leg.before), default=None):
                if largest.costliest:
                    canvas.outline(self._mark(plot, largest).inset(-10), CREAM, ROUND, 5)
                cause.draw(canvas, self._mark(plot, largest))

    def _paint_ends(self, canvas: Canvas, plot: Box) -> None:
        points = self._point(plot, 0, self._legs[0].before), self._point(plot, self._length, self._legs[-1].after)
        for text, point, side in zip(self._ends(), points, (-1, 1), strict=True):
            words = measure(text, STRONG, self.look)
            width = words.width + 40
            pill = Box.around(point.x() + side * (width / 2 + 12), point.y(), width, words.height + 16)
            canvas.fill(pill, CREAM, ROUND)
            canvas.write(words, pill, STRONG.coloured(INK))
