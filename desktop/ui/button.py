"""Buttons, and a row of them from which one is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.input import note_use
from desktop.ui.layout import Flow
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, PANEL, TEAL
from desktop.ui.panel import Sized
from desktop.ui.phrases import Text
from desktop.ui.typeset import LEFT, RIGHT, STRONG, Style, Typeset, measure

type Action = Callable[[], object]

_RING = 5  # room for the focus ring
_PADDING = 22, 14  # from the widget's edge to its face, across and down
_ICON_ROOM = 1.45  # an icon and the gap after it, in ems
_ONWARD = "arrow-left", "arrow-right", "forward-fast", "forward-step", "delete-left"


def shows_focus(widget: QWidget) -> bool:
    """The ring is for those who use the keyboard."""
    by_keyboard = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    return by_keyboard and widget.hasFocus()


class Button(Sized, QAbstractButton):
    radius: float = ROUND
    text_size = 28
    least_size: tuple[float, float] = 88, 88

    def __init__(
        self, parent: QWidget, text: Text, action: Action, icon: str = "", *, main: bool = False
    ) -> None:
        super().__init__(parent)
        self.main = main
        self._action = action
        if main:
            self.text_size, self.least_size = 34, (88, 102)
        self.relabel(text, icon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._act)

    def relabel(self, text: Text, icon: str = "") -> None:
        self.face: Text = text
        self.symbol = icon
        self.set_caption(text)

    def showing(self, face: Text) -> Button:
        """Shows something shorter than the name that a screen reader speaks."""
        self.face = face
        self.retranslate()
        return self

    def set_on(self, on: bool) -> None:
        self.setCheckable(True)
        self.setChecked(on)

    def nextCheckState(self) -> None:
        """Only the action decides what is on."""

    def _act(self) -> None:
        note_use(self)  # a screen reader's press comes by no other way
        self._action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    @property
    def _style(self) -> Style:
        return STRONG.sized(self.text_size)

    def _measure(self, width: float) -> tuple[Typeset, float]:
        """The face within a button so wide, and the room that its icon takes."""
        icon = self._style.size_in(self.look) * _ICON_ROOM if self.symbol else 0
        return measure(self.face, self._style, self.look, width - 2 * _PADDING[0] - icon), icon

    def needs(self, width: float) -> tuple[float, float]:
        text, icon = self._measure(width)
        return (
            max(self.least_size[0], icon + text.width + 2 * _PADDING[0]),
            max(self.least_size[1], text.height + 2 * _PADDING[1]),
        )

    def paint(self, canvas: Canvas, box: Box) -> None:
        if shows_focus(self):
            canvas.outline(box, TEAL if self.isChecked() else CREAM, self._corner + _RING, 3.5)
        self.paint_body(canvas, box.inset(_RING + 2 * self.isDown()))

    @property
    def _corner(self) -> float:
        """A pill's ends would cut into a face of several lines."""
        return min(self.radius, 48)

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        if not self.isEnabled():
            canvas.panel(box, GROUND, "#3A4170", self._corner)
            self.paint_face(canvas, box, "#7F85AD")
        elif self.main or self.isChecked() or self.isDown():
            canvas.fill(box, GOLD if self.main and not self.isDown() else CREAM, self._corner)
            self.paint_face(canvas, box, INK)
        else:
            canvas.panel(box, PANEL, LINE, self._corner)
            self.paint_face(canvas, box, CREAM)

    def paint_face(self, canvas: Canvas, box: Box, colour: str) -> None:
        text, icon = self._measure(self.width() / canvas.look.scale)
        if not text.text:
            self._paint_icon(canvas, box.centred(h=text.size), colour)
            return
        mark, words = box.centred(icon + text.width).columns(icon, FILL)
        if icon:
            mark = Box(mark.x, box.cy - text.size / 2, text.size * 1.1, text.size)
            self._paint_icon(canvas, self.facing(mark), colour)
        canvas.write(text, self.facing(words), self._style.coloured(colour))

    def _paint_icon(self, canvas: Canvas, box: Box, colour: str) -> None:
        with canvas.at(box.cx, box.cy):
            if self.symbol in _ONWARD and self.isRightToLeft():
                canvas.painter.scale(-1, 1)
            canvas.icon(self.symbol, Box.around(0, 0, box.w, box.h), colour)


class Key(Button):
    """A squarer button that takes every tap, however fast: letters, digits, plus and minus."""

    radius: float = 16
    text_size = 36
    takes_every_tap = True


class Toggle(Button):
    """A setting that is on or off."""

    radius: float = 20
    text_size = 32
    least_size = 88, 100

    def __init__(
        self, parent: QWidget, text: Text, on: bool, changed: Callable[[bool], object]
    ) -> None:
        super().__init__(parent, text, self._flip, "check")
        self._changed = changed
        self.set_on(on)

    def _flip(self) -> None:
        self.set_on(not self.isChecked())
        self._changed(self.isChecked())

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL, LINE, self.radius)
        text, icon = self._measure(self.width() / canvas.look.scale)
        mark, words = box.inset(_PADDING[0] - _RING - 2, 0).columns(icon, FILL)
        mark = self.facing(mark._replace(w=icon * 0.8)).fitted()
        canvas.panel(mark, TEAL if self.isChecked() else GROUND, CREAM, 8, 3)
        if self.isChecked():
            canvas.icon(self.symbol, mark.centred(h=mark.h * 0.7), INK)
        style = self._style.aligned(RIGHT if self.isRightToLeft() else LEFT)
        canvas.write(text, self.facing(words.moved(4, 0)), style)


class Choice[T](Flow):
    def __init__(
        self, parent: QWidget, options: Mapping[T, Text], chosen: T, changed: Callable[[T], object]
    ) -> None:
        super().__init__(parent, cell=300)
        self._changed = changed
        self.buttons = {value: self._button(value, text) for value, text in options.items()}
        self.add(*self.buttons.values())
        self.mark(chosen)

    def _button(self, value: T, text: Text) -> Button:
        button = Button(self, text, lambda: self.choose(value))
        button.radius = 20
        return button

    def mark(self, chosen: T) -> None:
        self.chosen = chosen
        for value, button in self.buttons.items():
            button.set_on(value == chosen)

    def choose(self, value: T) -> None:
        self.mark(value)
        self._changed(value)
