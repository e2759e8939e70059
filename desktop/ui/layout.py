"""Qt's box layouts, with their gaps in design units. Rows mirror for right-to-left."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import TEXT_SCALES
from desktop.ui.panel import Block, Drawn, Panel, adopt, height_for, place

_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class _Line(Panel):
    def __init__(self, parent: QWidget | None, gap: float, margin: tuple[float, float]) -> None:
        super().__init__(parent)
        self.gap, self.margin = gap, margin
        self._line = QBoxLayout(_DOWN, self)
        self._line.addStretch()  # the two ends share what nothing else takes
        self._line.addStretch()

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._put(self._line.count() - 2, widget)
        self._share_out()

    def insert(self, index: int, widget: QWidget) -> None:
        """Also moves a widget here from wherever it was."""
        self._put(index, widget)
        self._share_out()

    def _put(self, index: int, widget: QWidget) -> None:
        self._line.removeWidget(widget)
        adopt(self, widget)
        self._line.insertWidget(index + 1, widget)
        self.grows = self.grows or _grows(widget)

    def index_of(self, widget: QWidget) -> int:
        return self._line.indexOf(widget) - 1

    def _share_out(self) -> None:
        for index, widget in enumerate(self._widgets()):
            self._line.setStretch(index + 1, self._share(index, widget))

    def _widgets(self) -> list[QWidget]:
        children = (child for child in self.children() if isinstance(child, QWidget))
        placed = {self._line.indexOf(child): child for child in children}
        return [placed[index] for index in sorted(placed) if index >= 0]

    def _share(self, index: int, widget: QWidget) -> int:
        return _grows(widget)

    def restyle(self) -> None:
        across, down = map(self.look.px, self.margin)
        self._line.setContentsMargins(across, down, across, down)
        self._line.setSpacing(self.look.px(self.gap))


class Column(_Line):
    """Widgets one under another. If none of them `grows`, they keep to the middle."""

    def __init__(
        self,
        parent: QWidget | None,
        *widgets: QWidget,
        gap: float = 12,
        margin: tuple[float, float] = (0, 0),
    ) -> None:
        super().__init__(parent, gap, margin)
        self.add(*widgets)
        _Line.restyle(self)


class Card(Column):
    """A column on a panel, which gives its text a calm ground."""

    def __init__(
        self,
        parent: QWidget,
        *widgets: QWidget,
        gap: float = 12,
        margin: tuple[float, float] = (24, 18),
    ) -> None:
        super().__init__(parent, *widgets, gap=gap, margin=margin)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)


class Row(_Line):
    """Widgets side by side, equally wide or by `shares`, where 0 is as wide as it needs.

    With `stacks`, they go one under another on an upright screen. Columns of prose do so at the
    largest text too, since no page could end between the lines of both.
    """

    def __init__(
        self,
        parent: QWidget,
        *widgets: QWidget,
        shares: tuple[int, ...] = (),
        gap: float = 16,
        margin: tuple[float, float] = (0, 0),
        stacks: bool = False,
        is_prose: bool = False,
    ) -> None:
        super().__init__(parent, gap, margin)
        self._shares, self._stacks, self._is_prose = shares, stacks, is_prose
        self.add(*widgets)
        Row.restyle(self)

    def _share(self, index: int, widget: QWidget) -> int:
        if self._line.direction() == _DOWN:
            return _grows(widget)
        return self._shares[index] if self._shares else 1

    def restyle(self) -> None:
        super().restyle()
        look = self.look
        is_tight = look.portrait or (self._is_prose and look.text_scale == TEXT_SCALES[-1])
        self._line.setDirection(_DOWN if self._stacks and is_tight else _ACROSS)
        self._share_out()


class Narrow(Row):
    """One widget in the middle, no wider than `widest` times the visitor's text size."""

    def __init__(self, parent: QWidget, widget: QWidget, widest: float) -> None:
        super().__init__(parent, widget)
        self._widget, self._widest = widget, widest

    def restyle(self) -> None:
        super().restyle()
        self._widget.setMaximumWidth(self.look.px(self._widest * self.look.text_scale))


class Group(Block):
    """Places its children itself, again whenever one of them needs another size."""

    keeps_its_needs = False  # it hears of its children's only later

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisibleTo(self.window()):  # a grab sends this to hidden widgets too
            super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        # Children that change while it is hidden send no request.
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.updateGeometry()
            self.rearrange()
        return super().event(event)


class Flow(Group):
    """Equal cells that wrap into even rows. `cell` is their width, where there is room."""

    def __init__(self, parent: QWidget, *widgets: QWidget, cell: float = 0, gap: float = 4) -> None:
        super().__init__(parent)
        self._cell, self._gap = cell, gap
        self.add(*widgets)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            adopt(self, widget)
        self.updateGeometry()
        self.rearrange()

    def _shown(self) -> list[QWidget]:
        return [w for w in self.children() if isinstance(w, QWidget) and not w.isHidden()]

    def _grid(self, width: float) -> tuple[int, float, float]:
        """The cells in a row, and the width and height of all rows together."""
        if not (shown := self._shown()):
            return 1, 0, 0
        gap, count = self._gap, len(shown)
        widest = max(widget.sizeHint().width() + 1 for widget in shown) / self.look.scale
        rows = -(-count // int(min(count, max(1, (width + gap) / (widest + gap)))))
        across = -(-count // rows)
        each = min(max(widest, self._cell), (width + gap) / across - gap)
        height = max(height_for(widget, each) for widget in shown)
        return across, across * (each + gap) - gap, rows * (height + gap) - gap

    def needs(self, width: float) -> tuple[float, float]:
        return self._grid(width)[1:]

    def arrange(self, box: Box) -> None:
        across, width, height = self._grid(box.w)
        if shown := self._shown():
            cells = box.centred(width, height).flow(len(shown), across, self._gap)
            for widget, cell in zip(shown, cells, strict=True):
                place(widget, self.facing(cell))


def _grows(widget: QWidget) -> bool:
    return isinstance(widget, Drawn) and widget.grows
