"""The value over a game, as a trail that is coloured by what moved it."""

from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QLinearGradient
from PySide6.QtWidgets import QLabel, QWidget

from desktop.play.review.record import Review
from desktop.play.review.trail import Cause, Leg, legs
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas, rounded
from desktop.ui.look import CREAM, INK, MUTED
from desktop.ui.motion import mix, through
from desktop.ui.panel import Sized, Tappable, area
from desktop.ui.phrases import Text, joined
from desktop.ui.typeset import LEFT, SMALL, STRONG, measure

_LEAST_HEIGHT = 280
_MARK, _FACE = 56, 84
_LARGE_MOVE = 0.1  # of the chart's height


class ValueChart(Tappable, Sized, QLabel):
    costliest_tapped = Signal()

    grows = True

    def __init__(self, parent: QWidget, review: Review[Any, Any]) -> None:
        super().__init__(parent)
        self._review, self._legs = review, list(legs(review.analysis))
        self._length, self._walked = self._legs[-1].end, 1.0
        game = review.analysis
        values = [game.starting_value, game.opening_value, *(move.after for move in game.moves)]
        heights = values + [move.chosen for move in game.moves]
        self._top = max(review.ceiling, *heights)
        self._bottom = 0 if review.ceiling else min(heights) * 0.6
        told = joined(*map(review.amount, values), by=", ")
        self.set_caption(joined(review.measure, told, by=": "))

    def needs(self, width: float) -> tuple[float, float]:
        return 0, _LEAST_HEIGHT

    def walk(self, share: float) -> None:
        """Moves the visitor's face so far along the trail, which shows only behind it."""
        box = area(self)
        before, self._walked = self._walker(box), share
        after = self._walker(box)
        self.damage(Box(before.x, 0, after.right - before.x, box.h) if 0 < share < 1 else box)

    @property
    def costliest_mark(self) -> Box | None:
        plot = self._plot(area(self))
        return next((self._mark(plot, leg) for leg in self._legs if leg.costliest), None)

    def tap(self, point: QPointF) -> None:
        if (mark := self.costliest_mark) and mark.inset(-_MARK).rect.contains(point):
            self.costliest_tapped.emit()

    def paint(self, canvas: Canvas, box: Box) -> None:
        key, walker = f"{self.caption} {self._legs}", self._walker(box)
        canvas.cached(f"sky of {key}", box, self._paint_sky)
        with canvas.at():
            if self._walked < 1:
                behind = box._replace(w=walker.cx)
                canvas.painter.setClipRect(behind.rect, Qt.ClipOperation.IntersectClip)
            canvas.cached(f"trail of {key}", box, self._paint_trail)
        canvas.art(self._review.face, walker)

    def _ends(self) -> tuple[Text, Text]:
        return self._review.amount(self._legs[0].before), self._review.amount(self._legs[-1].after)

    def _plot(self, box: Box) -> Box:
        first, last = (measure(text, STRONG, self.look).width + 80 for text in self._ends())
        heading = measure(self._review.measure, SMALL, self.look).height
        _, below, _ = box.rows(16 + heading + _FACE / 2, FILL, 0.1 * box.h + _FACE / 2)
        return below.columns(first, FILL, last + _FACE / 2)[1]

    def _point(self, plot: Box, along: float, value: float) -> QPointF:
        height = (value - self._bottom) / (self._top - self._bottom)
        return QPointF(plot.x + plot.w * along / self._length, mix(plot.bottom, plot.y, height))

    def _mark(self, plot: Box, leg: Leg) -> Box:
        middle = self._point(plot, (leg.start + leg.end) / 2, (leg.before + leg.after) / 2)
        return Box.around(middle.x(), middle.y(), _MARK, _MARK)

    def _walker(self, box: Box) -> Box:
        along = self._walked * self._length
        leg = next(leg for leg in self._legs if along <= leg.end)
        value = mix(leg.before, leg.after, through(along, (leg.start, leg.end)))
        point = self._point(self._plot(box), along, value)
        return Box.around(point.x(), point.y(), _FACE, _FACE)

    def _paint_sky(self, canvas: Canvas, box: Box) -> None:
        plot = self._plot(box)
        canvas.panel(box, radius=28)
        with canvas.at(opacity=0.3):
            canvas.painter.setClipPath(rounded(box.inset(2), 26))
            height = box.h * 0.22
            for left in range(-round(height), round(box.w), round(1.45 * height)):
                canvas.art("puff", Box(left, box.bottom - 0.72 * height, 2.5 * height, height))
        heading = measure(self._review.measure, SMALL, self.look)
        style = SMALL.coloured(MUTED).aligned(LEFT)
        canvas.write(heading, Box(28, 14, box.w, heading.height), style)
        dashes = canvas.pen(MUTED, 2)
        dashes.setDashPattern([3, 6])
        level = self._point(plot, 0, self._legs[0].before).y()
        canvas.line(plot.x, level, plot.right, level, dashes)

    def _paint_trail(self, canvas: Canvas, box: Box) -> None:
        plot = self._plot(box)
        strokes = [
            (self._point(plot, leg.start, leg.before), self._point(plot, leg.end, leg.after), leg)
            for leg in self._legs
        ]
        for a, b, leg in strokes:
            glow = QLinearGradient(0, plot.y, 0, box.bottom)
            glow.setColorAt(0, canvas.look.colour(leg.cause.colour, 0.62))
            glow.setColorAt(1, canvas.look.colour(leg.cause.colour, 0))
            canvas.painter.setBrush(glow)
            canvas.painter.drawPolygon(
                [a, b, QPointF(b.x(), box.bottom), QPointF(a.x(), box.bottom)]
            )
        for a, b, leg in strokes:
            canvas.line(a.x(), a.y(), b.x(), b.y(), canvas.pen(leg.cause.colour, 11))
        self._paint_marks(canvas, plot)
        first, last = self._ends()
        self._paint_value(canvas, first, strokes[0][0], -10)
        self._paint_value(canvas, last, strokes[-1][1], _FACE / 2 + 6)

    def _paint_marks(self, canvas: Canvas, plot: Box) -> None:
        """A star for each best choice; signs on the largest moves, as far as there is room."""
        for leg in self._legs:
            if leg.cause is Cause.CHOICE and leg.start == leg.end:
                canvas.art("star", self._mark(plot, leg).inset(6))
        signed: list[Box] = []
        for leg in sorted(self._legs, key=lambda leg: (not leg.costliest, -leg.size)):
            mark = self._mark(plot, leg)
            is_large = leg.size > _LARGE_MOVE * (self._top - self._bottom)
            is_clear = not any(mark.rect.intersects(other.rect) for other in signed)
            if leg.costliest:
                canvas.outline(mark.inset(-10), CREAM, ROUND, 5)
            if leg.costliest or (is_large and is_clear):
                leg.cause.draw(canvas, mark)
                signed.append(mark)

    def _paint_value(self, canvas: Canvas, text: Text, point: QPointF, beside: float) -> None:
        words = measure(text, STRONG, self.look)
        width = words.width + 40
        left = point.x() + beside - (width if beside < 0 else 0)
        pill = Box.around(left + width / 2, point.y(), width, words.height + 16)
        canvas.fill(pill, CREAM, ROUND)
        canvas.write(words, pill, STRONG.coloured(INK))
