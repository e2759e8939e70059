"""The three sums side by side, which is what decides a round."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from desktop.games.dice.choreography import MARKERS
from desktop.games.table.seats import COMPUTER, MEDIATOR, VISITOR, Seat
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, INK, MUTED
from desktop.ui.motion import ease_out, mix, through
from desktop.ui.panel import Panel, area
from desktop.ui.phrases import tr
from desktop.ui.typeset import LEFT, SMALL, STRONG
from engine.dice.settings import Sides

type Sums = tuple[int, int, int]  # the mediator's, the visitor's, the computer's

_PIN = 108, 54
_ZONE = SMALL.coloured(GOLD).aligned(LEFT)


class NumberLine(Panel):
    def __init__(self, parent: QWidget, sides: Sides) -> None:
        super().__init__(parent)
        self._span = range(len(sides), sum(sides) + 1)
        self._sums: Sums | None = None
        self._slid = 0.0
        self.set_caption(tr("Number line"))

    def mark(self, sums: Sums) -> None:
        self._sums, self._slid = sums, 0
        self.update()

    def advance(self, now: float) -> None:
        if (slid := ease_out(through(now, MARKERS))) != self._slid:
            self._slid = slid
            self.update()

    def pin(self, seat: int) -> Box:
        """Where a marker ends up, in the order of `Sums`."""
        assert self._sums
        return _pins(area(self), self._span, self._sums, 1)[seat][0]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.cached("number line", box, Canvas.panel)
        draw_sums(canvas, box, self._span, self._sums if self._slid else None, self._slid)


def draw_sums(canvas: Canvas, box: Box, span: range, sums: Sums | None, slid: float = 1) -> None:
    line = _line(box)
    pins = _pins(box, span, sums, slid) if sums else []
    if sums and sums[0] < span[-1]:
        start = pins[0][1]
        canvas.fill(Box(start, line.y - 13, line.right + 14 - start, 26), GOLD, 6, 0.38 * slid)
        pin = pins[0][0]
        label = Box(pin.right + 12, pin.y, box.right - pin.right - 26, pin.h)
        zone = canvas.measure(tr("higher: give back"), box, _ZONE)
        if slid == 1 and zone.width < label.w:
            canvas.write(zone, label, _ZONE)
    canvas.fill(Box(line.x, line.y - 1.5, line.w, 3), MUTED)
    for value in span:
        canvas.fill(Box.around(_x(line, span, value), line.y, 2.5, 18), MUTED)
    if not sums:
        for value in span[0], span[-1]:
            canvas.text(str(value), Box.around(_x(line, span, value), line.y + 40, 60, 46), SMALL)
        return
    with canvas.at(opacity=min(1, 3 * slid)):
        for seat, total, (pin, x) in zip((MEDIATOR, VISITOR, COMPUTER), sums, pins, strict=True):
            _draw_pin(canvas, seat, total, pin, QPointF(x, line.y))


def _draw_pin(canvas: Canvas, seat: Seat, total: int, pin: Box, point: QPointF) -> None:
    canvas.line(pin.cx, pin.cy, point.x(), point.y(), canvas.pen(seat.colour, 4))
    canvas.fill(Box.around(point.x(), point.y(), 14, 14), seat.colour, ROUND)
    canvas.fill(pin, seat.colour, ROUND)
    bust, number = pin.columns(pin.h, pin.w - pin.h - 5)
    canvas.art(seat.bust, bust)
    canvas.text(str(total), number, STRONG.sized(32).coloured(INK))


def _line(box: Box) -> Box:
    return Box(box.x + 66, box.cy, box.w - 132, 0)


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
        (Box.around(mediator, line.y + 54, width, height), mediator),
        (Box.around(middle - apart, line.y - 54, width, height), visitor),
        (Box.around(middle + apart, line.y - 54, width, height), computer),
    ]
