"""Watches for a visitor who has gone, clears up after them, and invites the next."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from desktop.games.catalog import games_on
from desktop.kiosk.overlays import Countdown, Invitation, Overlay
from desktop.shell.window import Window
from desktop.ui.motion import SMOOTH_FRAME_MS, timer

_ATTRACT_FRAME_MS = 33  # half the frames, for a loop that runs all day


class Attendant(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._exhibit = window, window.exhibit
        self.overlay: Overlay | None = None
        self._idle_seconds = 0
        self._clock = timer(self, self.tick, 1000)

    def start(self) -> None:
        self._window.input.intercept = self._wake
        self._exhibit.used.connect(self._wake)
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
        self._exhibit.visitor_left.emit()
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

    def _wake(self) -> bool:
        """The press that wakes the exhibit does nothing else."""
        overlay = self.overlay
        self._dismiss()
        if isinstance(overlay, Invitation):
            self._reset()
        return overlay is not None
