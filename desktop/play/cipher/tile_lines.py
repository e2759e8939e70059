"""Lines of letter tiles, one over another, that wrap together."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.ui.assets import Face
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, MUTED, PANEL
from desktop.ui.panel import Block, area
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.tiles import draw_slot, draw_symbol, draw_tile
from desktop.ui.typeset import BODY, RIGHT, measure

_WIDEST, _NARROWEST, _TALLNESS = 92, 44, 1.25
_BAND_GAP, _NAME_GAP = 10, 14
_NAME = BODY.coloured(MUTED).aligned(RIGHT)


def spoken(text: str) -> Text:
    return joined(*(tr("space") if symbol == " " else symbol.upper() for symbol in text))


class Tile(NamedTuple):
    symbol: str  # empty for a place that is not yet filled
    colour: str = CREAM
    face: Face = Face.BOLD
    pips: int = 0  # tell the dials apart where colour does not
    dark: bool = False
    framed: bool = False
    goal: str = ""  # what it should become: shown in gold above it

    def draw(self, canvas: Canvas, cell: Box) -> None:
        box = cell.inset(cell.w * 0.045)
        corner = box.w * 0.14
        if self.framed:
            canvas.fill(cell, CREAM, corner + 4)
            canvas.fill(cell.inset(4), GROUND, corner)
            box = cell.inset(7)
        if self.goal:
            slot, box = box.rows(FILL, FILL, gap=2)
            draw_symbol(canvas, slot.inset(0, -slot.h * 0.2), self.goal, GOLD, self.face)
            canvas.fill(box, self.colour, corner)
            draw_symbol(canvas, box.inset(0, -box.h * 0.2), self.symbol, INK, self.face)
            return
        if not self.symbol:
            draw_slot(canvas, box)
        elif self.dark:
            canvas.fill(box, PANEL, corner)
            draw_symbol(canvas, box, self.symbol, self.colour, self.face)
        else:
            draw_tile(canvas, box, self.symbol, self.colour, self.face)
        pips = Box.around(box.cx, box.bottom - box.h * 0.14, box.w, box.w * 0.1)
        draw_pips(canvas, pips, self.pips, self.colour if self.dark else INK)


def draw_pips(canvas: Canvas, row: Box, count: int, colour: str) -> None:
    for pip in row.cells(count, row.h, gap=row.h * 0.7) if count else ():
        canvas.fill(pip, colour, ROUND)


class _Grid(NamedTuple):
    names: float  # the room that they take
    across: int
    cell: Box
    band: float  # the height of one row of every line, with its gap


class TileLines(Block):
    """Each line has `length` tiles. A row holds a multiple of `period`, so that colours align."""

    resized = Signal()
    """The rows may break elsewhere."""

    def __init__(
        self, parent: QWidget, names: Sequence[Text], length: int, period: int = 1
    ) -> None:
        super().__init__(parent)
        self._names, self._length, self._period = names, length, period
        self.lines: Sequence[Sequence[Tile]] = [[Tile("")] * length for _ in names]
        self.keep_direction()

    @property
    def across(self) -> int:
        return self._grid(area(self).w).across

    def text(self, line: int) -> str:
        return "".join(tile.symbol for tile in self.lines[line])

    def last_cell(self, place: int) -> Box:
        """Where a tile of the lowest line is."""
        return [cell for _, index, cell in self._cells(area(self)) if index == place][-1]

    def present(self, *lines: Sequence[Tile]) -> None:
        before, self.lines = self.lines, lines
        if before == lines:
            return
        for line, index, cell in self._cells(area(self)):
            if before[line][index] != lines[line][index]:
                self.damage(cell)
        told = (joined(name, spoken(self.text(at))) for at, name in enumerate(self._names))
        self.describe(joined(*told, by=". "))

    def _grid(self, width: float) -> _Grid:
        labels = [measure(name, _NAME, self.look) for name in self._names if name]
        names = max((label.width + _NAME_GAP for label in labels), default=0)
        room = min(width - names, _WIDEST * self._length)
        periods = ceil(self._length / self._period)
        bands = ceil(periods / max(1, room // (_NARROWEST * self._period)))
        across = min(self._length, ceil(periods / bands) * self._period)
        each = max(1, room / across)
        cell = Box(0, 0, each, max([each * _TALLNESS, *(label.height for label in labels)]))
        return _Grid(names, across, cell, cell.h * len(self._names) + _BAND_GAP)

    def needs(self, width: float) -> tuple[float, float]:
        grid = self._grid(width)
        bands = ceil(self._length / grid.across)
        return grid.names + grid.across * grid.cell.w, bands * grid.band - _BAND_GAP

    def _cells(self, box: Box) -> list[tuple[int, int, Box]]:
        """Each with its line, and its place in that line."""
        grid, whole = self._grid(box.w), box.centred(*self.needs(box.w))
        first = grid.cell.moved(whole.x + grid.names, whole.y)
        return [
            (line, index, first.moved(column * first.w, band * grid.band + line * first.h))
            for line in range(len(self._names))
            for index in range(self._length)
            for band, column in [divmod(index, grid.across)]
        ]

    def arrange(self, box: Box) -> None:
        self.resized.emit()

    def paint(self, canvas: Canvas, box: Box) -> None:
        grid = self._grid(box.w)
        for line, index, cell in self._cells(box):
            if index % grid.across == 0 and grid.names:
                name = Box(cell.x - grid.names, cell.y, grid.names - _NAME_GAP, cell.h)
                canvas.write(measure(self._names[line], _NAME, self.look), name, _NAME)
            if self.is_damaged(cell):
                tile = self.lines[line][index]
                canvas.cached(repr(tile), cell, tile.draw)
