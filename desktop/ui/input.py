"""Every press in a window. Each finger and mouse button becomes a plain click of its own."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QKeyEvent, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from desktop.ui.look import look_of

_Type, _Buttons = QEvent.Type, Qt.MouseButton
_TOUCHES = {_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel}
_SAME_SPOT = 40  # design units
_NOWHERE = QPointF(-10_000, -10_000)


class _Tap(NamedTuple):
    ms: int
    point: QPointF
    repeatable: bool


class Input(QObject):
    """Widgets get left presses, moves and releases, and never a double click.

    A second tap on the same spot is dropped, even if another screen has opened meanwhile,
    unless the widgets under both have `takes_every_tap`.
    """

    used = Signal()
    """Somebody pressed something. Mere movement does not count."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._held: dict[Hashable, QWidget] = {}  # by finger or mouse button
        self._last_tap: _Tap | None = None
        self.intercept: Callable[[], bool] = lambda: False
        """Asked before each press, of a key too. True keeps that press from the widgets."""

    def watch(self) -> None:
        """To be called whenever the window shows, since its native window may be new."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._take_mouse(event)
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES:
            self._take_touch(event)
            return True
        if isinstance(event, QKeyEvent) and event.type() == _Type.KeyPress:
            self._show_focus(True)
            # A key that is stuck, or has something lying on it, is not a visitor.
            return not event.isAutoRepeat() and self._wakes()
        return False

    def _take_mouse(self, event: QMouseEvent) -> bool:
        if event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            return True  # the system's echo of a finger, such as a long press's right click
        match event.type():
            case _Type.MouseButtonPress:
                self._press(event.button(), event.position(), event.timestamp())
            case _Type.MouseButtonRelease:
                self._release(event.button(), event.position())
            case _Type.MouseMove if event.buttons() == _Buttons.NoButton:
                return False  # Qt keeps the pointer's shape up to date
            case _Type.MouseMove:
                for button in event.buttons():
                    self._move(button, event.position())
        return True

    def _take_touch(self, event: QTouchEvent) -> None:
        event.accept()
        if event.deviceType() == QInputDevice.DeviceType.TouchPad:
            return
        if event.type() == _Type.TouchCancel:
            for contact in list(self._held):
                self._release(contact, _NOWHERE)
            return
        # Copied first: a press may handle further events, which reuse these points.
        for finger, state, point in [(p.id(), p.state(), p.position()) for p in event.points()]:
            match state:
                case QEventPoint.State.Pressed:
                    self._press(finger, point, event.timestamp())
                case QEventPoint.State.Updated:
                    self._move(finger, point)
                case QEventPoint.State.Released:
                    self._release(finger, point)

    def _wakes(self) -> bool:
        intercepted = self.intercept()
        self.used.emit()
        return intercepted

    def _press(self, contact: Hashable, point: QPointF, ms: int) -> None:
        self._release(contact, _NOWHERE)  # in case its release went to another window
        self._show_focus(False)
        intercepted = self._wakes()
        widget = self._window.childAt(point.toPoint())
        tap = _Tap(ms, point, getattr(widget, "takes_every_tap", False))
        doubled = self._last_tap is not None and self._doubles(self._last_tap, tap)
        self._last_tap = None if doubled else tap
        if widget and not (intercepted or doubled):
            self._held[contact] = widget
            if widget.focusPolicy() & Qt.FocusPolicy.ClickFocus and widget.isEnabled():
                widget.setFocus(Qt.FocusReason.MouseFocusReason)
            self._send(widget, _Type.MouseButtonPress, point)

    def _doubles(self, first: _Tap, second: _Tap) -> bool:
        apart = (second.point - first.point).manhattanLength() / look_of(self._window).scale
        return (
            0 <= second.ms - first.ms < QApplication.doubleClickInterval()
            and apart < _SAME_SPOT
            and not (first.repeatable and second.repeatable)
        )

    def _move(self, contact: Hashable, point: QPointF) -> None:
        if widget := self._held.get(contact):
            self._send(widget, _Type.MouseMove, point)

    def _release(self, contact: Hashable, point: QPointF) -> None:
        if widget := self._held.pop(contact, None):
            self._send(widget, _Type.MouseButtonRelease, point)

    def _send(self, widget: QWidget, kind: QEvent.Type, point: QPointF) -> None:
        if not isValid(widget):
            return
        local = widget.mapFrom(self._window, point) if widget.isVisible() else _NOWHERE
        button = _Buttons.NoButton if kind == _Type.MouseMove else _Buttons.LeftButton
        held = _Buttons.NoButton if kind == _Type.MouseButtonRelease else _Buttons.LeftButton
        on_screen, keys = self._window.mapToGlobal(point), Qt.KeyboardModifier.NoModifier
        QCoreApplication.sendEvent(widget, QMouseEvent(kind, local, on_screen, button, held, keys))

    def _show_focus(self, on: bool) -> None:
        self._window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, on)
        if focused := self._window.focusWidget():
            QWidget.update(focused)  # a table's own update wants a cell


def note_use(widget: QWidget) -> None:
    """For a control that was worked without a press, as a screen reader does."""
    if heard := vars(widget.window()).get("input"):
        heard.used.emit()
