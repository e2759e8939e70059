"""Watches for a visitor who has gone, clears up after them, and invites the next."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop.games.catalog import games_on
from desktop.kiosk.overlays import Countdown, Invitation, Overlay
from desktop.shell.window import Window
from desktop.ui.motion import SMOOTH_FRAME_MS, timer

_Type = QEvent.Type
_PRESSES = frozenset({_Type.MouseButtonPress, _Type.KeyPress})
_RELEASES = frozenset({_Type.MouseButtonRelease, _Type.MouseButtonDblClick, _Type.KeyRelease})
_INPUT = _PRESSES | _RELEASES | {_Type.MouseMove, _Type.Wheel}

_ATTRACT_FRAME_MS = 33  # half the frames, for a loop that runs all day
_REACH_SECONDS = 0.6  # a move dismisses the countdown, but the press after it was still aimed at it


class Attendant(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._exhibit = window, window.exhibit
        self.overlay: Overlay | None = None
        self._idle_seconds = 0
        self._waking = False
        self._reaching_until = 0.0
        self._clock = timer(self, self.tick, 1000)

    def start(self) -> None:
        # The native window sees all input before any widget does, touch too, as mouse events.
        self._window.windowHandle().installEventFilter(self)
        self._clock.start()

    def tick(self) -> None:
        """One second has passed."""
        settings = self._exhibit.settings
        if isinstance(self.overlay, Invitation):
            if len(self._exhibit.screens.pile) == 1:  # a fault has sent the loop home
                self._start_demo()
            return
        self._idle_seconds = 0 if self._exhibit.screens.top.is_playing() else self._idle_seconds + 1
        left = settings.idle_seconds + settings.countdown_seconds - self._idle_seconds
        if left <= 0:
            self.attract()
        elif left <= settings.countdown_seconds:
            if not isinstance(self.overlay, Countdown):
                self.overlay = Countdown(self._window, settings.countdown_seconds)
            self.overlay.count(left)

    def attract(self) -> None:
        self._dismiss()
        self._reset()
        if self._exhibit.locked:
            QGuiApplication.clipboard().clear()
        self._exhibit.sounds.muted = True
        self._exhibit.pace.frame_ms = _ATTRACT_FRAME_MS
        self._start_demo()
        self.overlay = Invitation(self._window)

    def _start_demo(self) -> None:
        from desktop.kiosk.demo import Demo

        if kinds := games_on(self._exhibit.settings):
            Demo(self._exhibit, kinds)

    def _reset(self) -> None:
        self._exhibit.pace.frame_ms = SMOOTH_FRAME_MS
        self._exhibit.forget_visitor()
        self._exhibit.home_wanted.emit()

    def _dismiss(self) -> None:
        self._idle_seconds = 0
        if self.overlay:
            self.overlay.hide()
            self.overlay.deleteLater()
            self.overlay = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _INPUT:
            return False
        if kind in _PRESSES:
            self._show_focus(kind == _Type.KeyPress)
            self._waking = self.overlay is not None or monotonic() < self._reaching_until
        elif isinstance(self.overlay, Countdown):
            self._reaching_until = monotonic() + _REACH_SECONDS
        attracting = isinstance(self.overlay, Invitation)
        if kind in _PRESSES or not attracting:
            self._dismiss()
            if attracting:
                self._reset()
        # The press that wakes the exhibit does nothing else.
        return self._waking or attracting

    def _show_focus(self, on: bool) -> None:
        self._window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, on)
        if focused := self._window.focusWidget():
            QWidget.update(focused)  # a table's own update wants a cell
