"""A dial that slides: how common each letter is in the code, over how common it usually is."""

from collections.abc import Sequence
from heapq import nlargest

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from desktop.play.cipher.rings import COUNT
from desktop.play.cipher.tile_lines import spoken
from desktop.shell.workshop.dial import Dial
from desktop.ui.assets import Face
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, MUTED, PANEL
from desktop.ui.motion import Pace
from desktop.ui.panel import area
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.tiles import draw_symbol
from engine.cipher import ALPHABET

_LEAST_HEIGHT, _READING_WIDTH, _AXIS_HEIGHT = 100, 90, 36
_TOLD_BARS = 3


class BarsDial(Dial):
    icons = "caret-left", "caret-right"

    def __init__(
        self,
        parent: QWidget,
        pace: Pace,
        index: int,
        shares: Sequence[float],
        usual: Sequence[float],
    ) -> None:
        super().__init__(parent, pace, index)
        tallest = max(*shares, *usual)
        self._bars = [share / tallest for share in shares]
        self._usual = [share / tallest for share in usual]
        self._peak = self._usual.index(max(self._usual))
        self.valueChanged.connect(self._tell_bars)
        self._tell_bars()

    def retranslate(self) -> None:
        super().retranslate()
        self._tell_bars()

    def _tell_bars(self) -> None:
        """For a screen reader: where the tallest bars stand, and where they usually do."""
        now, usual = _tallest(self._bars, self.value()), _tallest(self._usual, 0)
        told = tr("Tallest bars: {now}. Usually: {usual}.", now=now, usual=usual)
        self.setAccessibleDescription(str(told))

    def needs(self, width: float) -> tuple[float, float]:
        return _READING_WIDTH, _LEAST_HEIGHT

    def _parts(self, box: Box) -> tuple[Box, Box, Box]:
        """The reading, the bars and the letters under them."""
        reading, chart = box.inset(10, 6).columns(_READING_WIDTH, FILL)
        bars, axis = chart.rows(FILL, _AXIS_HEIGHT)
        return reading.centred(h=110), bars, axis

    def position_at(self, point: QPointF) -> float:
        bars = self._parts(area(self))[1]
        return (point.x() - bars.x) / bars.w * COUNT - 0.5

    def handle(self, value: int) -> Box:
        position = (self._peak + value - self.turn + 0.5) % COUNT - 0.5
        return _cell(self._parts(area(self))[1], position)

    def clicked_turn(self, point: QPointF) -> float | None:
        """A clicked bar goes onto the tallest of the usual ones."""
        position = round(self.position_at(point))
        return self.turn + position - self._peak if 0 <= position < COUNT else None

    def paint(self, canvas: Canvas, box: Box) -> None:
        reading, bars, _ = self._parts(box)
        canvas.cached(f"usual {self._usual}", box, self._draw_usual)
        self.paint_reading(canvas, reading)
        draw_bars(canvas, bars, self._bars, self.turn, self.colour)
        if self.marked is not None:
            # The bar that belongs on the peak, and the peak.
            for position in (self._peak + self.marked - self.turn, self._peak):
                cell = _cell(bars, (position + 0.5) % COUNT - 0.5)
                canvas.outline(cell._replace(h=cell.h + _AXIS_HEIGHT), CREAM, 10, 4)
        self.paint_focus(canvas, box, 20)

    def _draw_usual(self, canvas: Canvas, box: Box) -> None:
        _, bars, axis = self._parts(box)
        canvas.panel(box, radius=20)
        draw_outlines(canvas, bars, self._usual)
        for position, symbol in enumerate(ALPHABET):
            draw_symbol(canvas, _cell(axis, position), symbol.upper(), CREAM, Face.BOLD)


def _tallest(heights: Sequence[float], turn: int) -> Text:
    positions = nlargest(_TOLD_BARS, range(COUNT), key=heights.__getitem__)
    return joined(*(spoken(ALPHABET[(at - turn) % COUNT]) for at in positions), by=", ")


def draw_outlines(canvas: Canvas, box: Box, heights: Sequence[float]) -> None:
    for position, height in enumerate(heights):
        bar = _bar(_cell(box, position, len(heights)), height, 0.9)
        canvas.panel(bar, PANEL, MUTED, 4, min(2, bar.h / 2))


def draw_bars(canvas: Canvas, box: Box, heights: Sequence[float], turn: float, colour: str) -> None:
    """Slid to the left by `turn`; what leaves there comes in on the right."""
    count = len(heights)
    for position, height in enumerate(heights):
        if height:
            cell = _cell(box, (position - turn + 0.5) % count - 0.5, count)
            canvas.painter.fillRect(_bar(cell, height, 0.5).rect, canvas.look.colour(colour))


def _cell(box: Box, position: float, count: int = COUNT) -> Box:
    return box._replace(x=box.x + position * box.w / count, w=box.w / count)


def _bar(cell: Box, height: float, width: float) -> Box:
    rise = max(2, cell.h * height)
    return Box(cell.cx - cell.w * width / 2, cell.bottom - rise, cell.w * width, rise)
