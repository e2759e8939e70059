"""Rows in a Qt item model, and a view that turns its pages rather than scrolling."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QScrollBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.label import Label
from desktop.ui.layout import Group
from desktop.ui.look import CREAM, GOLD, PANEL, look_of
from desktop.ui.panel import height_for, place, place_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY, STRONG, measure

type Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_CELL = BODY.sized(28)
_ROWS_MEASURED = 24  # enough to meet every kind of row
_SHOWN = Qt.ItemDataRole.DisplayRole


class RowsModel[T](QAbstractTableModel):
    def __init__(
        self, parent: QObject, headers: Sequence[Text], cells: Callable[[T], Sequence[Text]]
    ) -> None:
        super().__init__(parent)
        self.headers, self.cells = headers, cells
        self.rows: list[T] = []

    def extend(self, rows: Sequence[T]) -> None:
        if rows:
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def describe(self, row: T) -> list[Text]:
        """A row in words, each cell after its header."""
        return [joined(*pair, by=": ") for pair in zip(self.headers, self.cells(row), strict=True)]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def data(self, index: Index, role: int = _SHOWN) -> str | None:
        if role != _SHOWN or not index.isValid():
            return None
        return str(self.cells(self.rows[index.row()])[index.column()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _SHOWN
    ) -> str | None:
        across = orientation == Qt.Orientation.Horizontal
        return str(self.headers[section]) if across and role == _SHOWN else None


class PagedTable[T](Group):
    """`earlier` and `later` are for the screen to place."""

    grows = True
    keeps_its_needs = True  # its rows do not change while it shows

    def __init__(self, screen: QWidget, model: RowsModel[T], shares: Sequence[float]) -> None:
        super().__init__(screen)
        self._shares, self._model = shares, model
        self._headers = [Label(self, text, STRONG.coloured(GOLD)) for text in model.headers]
        self.view = _View(self)
        self.view.setModel(model)
        self.earlier = Button(screen, tr("Earlier"), lambda: self._turn(-1), "arrow-up")
        self.later = Button(screen, tr("Later"), lambda: self._turn(+1), "arrow-down")
        self._bar = QScrollBar(self.view)  # PySide never frees its wrapper of the view's own
        self.view.setVerticalScrollBar(self._bar)
        self._bar.valueChanged.connect(self._enable)
        self._bar.rangeChanged.connect(self._show_newest)
        self._enable()

    def _turn(self, direction: int) -> None:
        self._bar.setValue(self._bar.value() + direction * self._bar.pageStep())

    def _show_newest(self) -> None:
        self._bar.setValue(self._bar.maximum())
        self._enable()

    def _enable(self) -> None:
        self.earlier.setEnabled(self._bar.value() > 0)
        self.later.setEnabled(self._bar.value() < self._bar.maximum())

    def _measure(self, width: float) -> tuple[list[float], float, float]:
        """The columns' widths, and the heights of the headers and of a row."""
        widths = [share * (width - 24) / sum(self._shares) for share in self._shares]
        header = max(map(height_for, self._headers, widths, strict=True))
        cells = (
            measure(text, _CELL, self.look, each - 16).height
            for row in self._model.rows[-_ROWS_MEASURED:]
            for text, each in zip(self._model.cells(row), widths, strict=True)
        )
        return widths, header + 24, max(cells, default=0) + 20

    def needs(self, width: float) -> tuple[float, float]:
        if width == math.inf:  # it takes any width, and has a height only for a given one
            return 0, 0
        _, header, row = self._measure(width)
        return 0, header + row + 16

    def arrange(self, box: Box) -> None:
        widths, header, row = self._measure(box.w)
        head, body = box.inset(12, 8).rows(header, FILL)
        place_all(self._headers, map(self.facing, head.columns(*widths)))
        scale, rows = self.look.scale, max(1, int(body.h // max(row, 80)))
        height = int(body.h / rows * scale)
        place(self.view, body._replace(h=height * rows / scale))
        self.view.verticalHeader().setDefaultSectionSize(height)
        for column, width in enumerate(widths):
            self.view.setColumnWidth(column, int(width * scale))

    def retranslate(self) -> None:
        self.view.setAccessibleName(str(self.caption))
        self.view.viewport().update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)


class _View(QTableView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.viewport().setAutoFillBackground(False)
        self.setItemDelegate(_Cell(self))


class _Cell(QStyledItemDelegate):
    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, rect = look_of(self._view), self._view.visualRect(index)
        box = Box(
            *(side / look.scale for side in (rect.x(), rect.y(), rect.width(), rect.height()))
        )
        painter.save()
        canvas = Canvas(painter, look)
        if index.row() % 2 == 0:
            painter.fillRect(box.rect, look.colour(PANEL))
        if self._view.hasFocus() and index == self._view.currentIndex():
            canvas.outline(box, CREAM, 8, 3.5)
        canvas.text(index.data(), box.inset(8, 2), _CELL)
        painter.restore()
