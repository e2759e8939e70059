"""The three sums side by side, which is what decides a round."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from desktop.games.table.seats import COMPUTER, MEDIATOR, VISITOR, Persona
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, INK, MUTED
from desktop.ui.motion import mix
from desktop.ui.panel import Block, area
from desktop.ui.phrases import tr
from desktop.ui.typeset import SMALL, STRONG
from engine.dice.settings import Sides

type Sums = tuple[int, int, int]  # the mediator's, the visitor's, the computer's

_PIN = 108, 54
_END = 84  # the room beside the line for the number at each end


class NumberLine(Block):
    def __init__(self, parent: QWidget, sides: Sides) -> None:
        super().__init__(parent)
        self._span = range(len(sides), sum(sides) + 1)
        self._sums: Sums | None = None
        self._slid = 0.0
        self.set_caption(tr("Number line"))

    def mark(self, sums: Sums, slid: float) -> None:
        """`slid` is how far the markers are on their way, from 0 to 1."""
        changed = slid != self._slid or (slid and sums != self._sums)
        self._sums, self._slid = sums, slid
        if changed:
            self.update()

    def pin(self, seat: int) -> Box:
        """Where a marker ends up, in the order of `Sums`."""
        assert self._sums
        return _pins(area(self), self._span, self._sums, 1)[seat][0]

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 900), 172

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.cached(f"number line {self._span}", box, self._paint_ground)
        if self._sums and self._slid:
            _draw_markers(canvas, box, self._span, self._sums, self._slid)

    def _paint_ground(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        _draw_scale(canvas, box, self._span)


def draw_sums(canvas: Canvas, box: Box, span: range, sums: Sums) -> None:
    _draw_scale(canvas, box, span)
    _draw_markers(canvas, box, span, sums, 1)


def _draw_scale(canvas: Canvas, box: Box, span: range) -> None:
    line = _line(box)
    canvas.fill(Box(line.x, line.y - 1.5, line.w, 3), MUTED)
    for value in span:
        canvas.fill(Box.around(_x(line, span, value), line.y, 2.5, 18), MUTED)
    for value, x in (span[0], line.x - _END / 2), (span[-1], line.right + _END / 2):
        canvas.text(str(value), Box.around(x, line.y, _END, 60), SMALL)


def _draw_markers(canvas: Canvas, box: Box, span: range, sums: Sums, slid: float) -> None:
    line, pins = _line(box), _pins(box, span, sums, slid)
    if sums[0] < span[-1]:  # all that beats the Mediator
        start = pins[0][1]
        canvas.fill(Box(start, line.y - 13, line.right + 6 - start, 26), GOLD, 6, 0.38 * slid)
    with canvas.at(opacity=min(1, 3 * slid)):
        for seat, total, (pin, x) in zip((MEDIATOR, VISITOR, COMPUTER), sums, pins, strict=True):
            _draw_pin(canvas, seat, total, pin, QPointF(x, line.y))


def _draw_pin(canvas: Canvas, seat: Persona, total: int, pin: Box, point: QPointF) -> None:
    canvas.line(pin.cx, pin.cy, point.x(), point.y(), canvas.pen(seat.colour, 4))
    canvas.fill(Box.around(point.x(), point.y(), 14, 14), seat.colour, ROUND)
    canvas.fill(pin, seat.colour, ROUND)
    bust, number = pin.columns(pin.h, pin.w - pin.h - 5)
    canvas.art(seat.bust, bust)
    canvas.text(str(total), number, STRONG.engraved(34).coloured(INK))


def _line(box: Box) -> Box:
    return Box(box.x + _END + 8, box.cy, box.w - 2 * (_END + 8), 0)


def _x(line: Box, span: range, value: float) -> float:
    return line.x + line.w * (value - span[0]) / (len(span) - 1)


def _pins(box: Box, span: range, sums: Sums, slid: float) -> list[tuple[Box, float]]:
    """Each marker, and the point on the line that it stands for."""
    line, (width, height) = _line(box), _PIN
    mediator, visitor, computer = (_x(line, span, mix(span[0], total, slid)) for total in sums)
    apart = max(abs(computer - visitor), width + 6) / 2
    middle = min(max((visitor + computer) / 2, line.x + apart), line.right - apart)
    apart *= 1 if sums[1] <= sums[2] else -1
    return [
        (Box.around(mediator, line.y + 52, width, height), mediator),
        (Box.around(middle - apart, line.y - 52, width, height), visitor),
        (Box.around(middle + apart, line.y - 52, width, height), computer),
    ]
