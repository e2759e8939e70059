"""Shows a widget that is too tall a page at a time. Pages break between lines and controls."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.button import Button, Key
from desktop.ui.canvas import Canvas, line_boxes
from desktop.ui.label import Label, read_out
from desktop.ui.layout import Card, Flow, Group
from desktop.ui.look import GROUND, PANEL
from desktop.ui.panel import Block, Panel, adopt, area, height_for, pixels, place
from desktop.ui.phrases import tr
from desktop.ui.typeset import SMALL, measure

type _Span = tuple[int, int]  # top and bottom, in the content's pixels

_STRIP = 116  # the width of the page turner


class Pages(Group):
    grows = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._window = _Window(self)
        self.content: QWidget | None = None
        self.turner: _Turner | None = None
        self.spans: list[_Span] = []
        self.page = 0

    def set_content(self, content: QWidget) -> None:
        """The content before it is hidden."""
        before, self.content, self.page = self.content, content, 0
        adopt(self._window, content)
        self.rearrange()
        if content.isHidden():
            content.show()
        if before and before is not content:
            before.hide()

    def needs(self, width: float) -> tuple[float, float]:
        return 0, 0

    def arrange(self, box: Box) -> None:
        if not (content := self.content):
            return
        self._room, self.spans = self.rect(), [(0, self.height())]
        is_placed = box.h > _STRIP  # a new widget may have no height to break into pages
        overflows = is_placed and height_for(content, box.w) > box.h + 1 / self.look.scale
        if overflows:
            self.turner = self.turner or _Turner(self)
            room, strip = box.columns(FILL, _STRIP, gap=8)
            place(self.turner, self.facing(strip).centred(h=420))
            self._room = pixels(self.facing(room), self.look)
            content.resize(self._room.width(), self.look.px(height_for(content, room.w)))
            self.spans = _break(content, self._room.height())
        else:
            content.resize(self.size())
        if self.turner:
            self.turner.setVisible(overflows)
        self.turn_to(self.page)

    def turn_to(self, page: int) -> None:
        assert self.content
        self.page = min(page, len(self.spans) - 1)
        top, bottom = self.spans[self.page]
        self._window.setGeometry(self._room.x(), 0, self._room.width(), bottom - top)
        self.content.move(0, -top)
        if self.turner:
            self.turner.show_page(self.page, len(self.spans))

    def reveal(self, widget: QWidget) -> None:
        """Turns to the page that a widget of the content is on."""
        assert self.content
        middle = widget.mapTo(self.content, widget.rect().center()).y()
        self.turn_to(sum(bottom <= middle for _, bottom in self.spans))


def reveal(widget: QWidget) -> None:
    """Brings a widget into view, whichever page it is on."""
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, Pages) and parent.content and parent.content.isAncestorOf(widget):
            parent.reveal(widget)
        parent = parent.parentWidget()


class _Window(Panel):
    """Clips the content, and passes on its wish for another size."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class _Turner(Panel):
    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self._pages = pages
        self.back = Key(self, tr("Previous page"), lambda: self._turn(-1), "arrow-up")
        self.on = Key(self, tr("Next page"), lambda: self._turn(+1), "arrow-down")
        self.on.main = True
        self._keys: tuple[Button, Button] = self.back.showing(""), self.on.showing("")

    def _turn(self, by: int) -> None:
        had_focus = self.back.hasFocus() or self.on.hasFocus()
        self._pages.turn_to(self._pages.page + by)
        if had_focus and not (self.back.isEnabled() and self.on.isEnabled()):
            (self.on if self.on.isEnabled() else self.back).setFocus()
        read_out(self._pages, self.caption)

    def show_page(self, page: int, count: int) -> None:
        self._numbers = page + 1, count
        self.back.setEnabled(page > 0)
        self.on.setEnabled(page + 1 < count)
        self.describe(tr("Page {page} of {count}", page=page + 1, count=count))
        self.update()

    def arrange(self, box: Box) -> None:
        back, self._middle, on = box.rows(_STRIP, FILL, _STRIP)
        place(self.back, back)
        place(self.on, on)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, GROUND, PANEL, 20)
        for count, half in zip(self._numbers, self._middle.inset(0, 16).grid(1, 2), strict=True):
            style = SMALL if count < 1000 else SMALL.engraved(26)
            canvas.write(measure(str(count), style, self.look), half, style)
        canvas.fill(self._middle.centred(56, 3), SMALL.colour)


def _break(content: QWidget, height: int) -> list[_Span]:
    """Ends each page as low as it can without cutting anything, and cuts only where it must."""
    # Neighbours may overlap by a rounded pixel.
    wholes = [(start, end - 2) for start, end in _wholes(content, content, height)]
    spans, top = [], 0
    while top + height < content.height():
        bottom = top + height
        while cut := [start for start, end in wholes if top < start < bottom < end]:
            bottom = min(cut)
        if bottom - top < height / 4:  # columns whose lines never end together
            bottom = top + height
            spans.append((top, bottom))
            top = min(
                (start for start, end in wholes if top < start < bottom < end), default=bottom
            )
        else:
            spans.append((top, bottom))
            top = bottom
    return [*spans, (top, content.height())]


def _wholes(widget: QWidget, content: QWidget, height: int) -> Iterator[_Span]:
    """The parts that no page break should cut."""
    top = int(widget.mapTo(content, QPoint()).y())
    children = [w for w in widget.children() if isinstance(w, QWidget) and not w.isHidden()]
    is_small_card = isinstance(widget, Card) and widget.height() < height * 2 / 3
    is_one = (
        is_small_card
        or not children
        or (isinstance(widget, Block) and not isinstance(widget, Flow))
    )
    if isinstance(widget, Label) and widget.height() > height / 3:
        box = area(widget)
        for line in line_boxes(widget.typeset(box.w), box, widget.text_style):
            scale = widget.look.scale
            yield top + round(line.y * scale), top + round(line.bottom * scale)
    elif is_one and widget.height() <= height:
        yield top, top + widget.height()
    else:
        for child in children:
            yield from _wholes(child, content, height)
