"""Clears up after a visitor who has gone, invites the next, and keeps the opening hours."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from desktop.games.catalog import games_on
from desktop.kiosk.overlays import Blackout, ClosedNotice, Countdown, Invitation, Overlay
from desktop.shell.window import Window
from desktop.system.hours import is_open
from desktop.ui.motion import SMOOTH_FRAME_MS, timer

_ATTRACT_FRAME_MS = 33  # half the frames, for a loop that runs all day
_LONGEST_WATCH_SECONDS = 180  # with no press, even if something is still playing
_NOTICE_SECONDS = 10
_SYNC_SECONDS = 5


class Attendant(QObject):
    """It counts its own ticks, so a change of the clock or a sleeping PC is not idle time."""

    closed_changed = Signal()

    def __init__(self, window: Window, now: Callable[[], datetime] = datetime.now) -> None:
        super().__init__(window)
        self._window, self._exhibit, self._now = window, window.exhibit, now
        self.overlay: Overlay | None = None
        self.lets_watch_for_ever = False
        self._ticks = self._unpressed_seconds = self._still_seconds = 0
        self.ticker = timer(self, self.tick, 1000)
        self._hours_check = timer(self, self._keep_hours, once=True)

    def start(self) -> None:
        self._window.input.intercept = self._wake
        self._exhibit.used.connect(self._note_use)
        # Not at once: the screens are still changing.
        self._exhibit.screens.changed.connect(self._hours_check.start)
        self.ticker.start()
        self._keep_hours()

    def tick(self) -> None:
        """One second has passed."""
        if not self._exhibit.screens.pile:  # the window is being taken down
            return
        self._ticks += 1
        self._unpressed_seconds += 1
        if self._ticks % _SYNC_SECONDS == 0:
            self._sync()
        match self.overlay:
            case None:
                self._watch_visitor()
            case Countdown(ring=ring):
                ring.count_down()
                if ring.left <= 0:
                    self.attract()
            case Invitation() if self._is_at_home():  # a fault has ended the loop
                self._start_loop()
            case ClosedNotice() if self._unpressed_seconds >= _NOTICE_SECONDS:
                self._show(Blackout(self._window))
        self._keep_hours()

    def attract(self) -> None:
        """Forgets the visitor, and then invites the next or closes."""
        self._clear_up()
        if not self._should_be_open():
            self._show(Blackout(self._window))
            return
        self._exhibit.sounds.muted = True
        self._exhibit.pace.frame_ms = _ATTRACT_FRAME_MS
        self._start_loop()
        self._show(Invitation(self._window, self._wake))

    def _sync(self) -> None:
        """Refills a deleted data folder, and takes up what the command line has changed."""
        before = self._exhibit.settings
        self._exhibit.store.sync()
        if self._exhibit.settings != before:
            self._exhibit.save()

    def _watch_visitor(self) -> None:
        settings, watching = self._exhibit.settings, self._exhibit.screens.top.is_playing()
        self._still_seconds = 0 if watching else self._still_seconds + 1
        longest = max(_LONGEST_WATCH_SECONDS, settings.idle_seconds)
        watched_too_long = self._unpressed_seconds >= longest and not self.lets_watch_for_ever
        if self._still_seconds >= settings.idle_seconds or watched_too_long:
            self._show(Countdown(self._window, settings.countdown_seconds))

    def _keep_hours(self) -> None:
        """Whoever is in a game or in the staff panel at closing time may finish."""
        is_due = self._exhibit.closed == self._should_be_open()
        if is_due and (self._is_at_home() or isinstance(self.overlay, Invitation)):
            self.attract()

    def _should_be_open(self) -> bool:
        settings = self._exhibit.settings
        return not settings.out_of_order and is_open(settings.opening_hours, self._now())

    def _is_at_home(self) -> bool:
        return len(self._exhibit.screens.pile) == 1

    def _start_loop(self) -> None:
        from desktop.kiosk.demo import AttractLoop

        AttractLoop(self._exhibit, games_on(self._exhibit.settings))

    def _clear_up(self) -> None:
        self._exhibit.visitor_left.emit()
        if self._exhibit.locked:
            QGuiApplication.clipboard().clear()
        self._show(None)
        self._go_home_afresh()

    def _go_home_afresh(self) -> None:
        self._exhibit.pace.frame_ms = SMOOTH_FRAME_MS
        self._exhibit.forget_visitor()
        self._exhibit.home_wanted.emit()

    def _show(self, overlay: Overlay | None) -> None:
        before, self.overlay = self.overlay, overlay
        if before:
            before.hide()
            before.deleteLater()
        if (closed := isinstance(overlay, Blackout)) != self._exhibit.closed:
            self._exhibit.closed = closed
            # Hidden, not just covered, so that neither Tab nor a screen reader reaches the games.
            self._window.centralWidget().setVisible(not closed)
            self.closed_changed.emit()

    def _let_staff_in(self) -> None:
        self._show(None)
        self._exhibit.staff_wanted.emit()

    def _note_use(self) -> None:
        self._unpressed_seconds = self._still_seconds = 0
        self._wake()

    def _wake(self) -> bool:
        """True if the press woke the exhibit, and so must do nothing else."""
        match self.overlay:
            case None | ClosedNotice():
                return False
            case Blackout():
                self._show(ClosedNotice(self._window, self._let_staff_in))
            case Invitation():
                self._show(None)
                self._go_home_afresh()
            case _:
                self._show(None)
        return True
