"""Holds the window on the screen, until staff or the system let it go."""

from contextlib import ExitStack
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from desktop.kiosk.attendant import Attendant
from desktop.shell.window import Window
from desktop.store.pin import PinState
from desktop.system import macos
from desktop.system.autostart import AtLogin, at_login
from desktop.system.awake import stay_awake
from desktop.system.heartbeat import Heartbeat, State
from desktop.ui.motion import timer

_BEAT_MS = 250  # so that a window without a supervisor is gone before a new one shows
_LOGOUT_MS = 60_000


class Lock(QObject):
    def __init__(self, window: Window, attendant: Attendant, heartbeat: Heartbeat | None) -> None:
        super().__init__(window)
        self._window, self._attendant, self._heartbeat = window, attendant, heartbeat
        self._exhibit = window.exhibit
        self._app = cast(QGuiApplication, QGuiApplication.instance())
        self.appkit = macos.AppKit() if self._app.platformName() == "cocoa" else None
        self._leaving = self._was_out_of_sight = False
        self._awake = ExitStack()
        self._app.commitDataRequest.connect(self.let_session_end)
        self._app.aboutToQuit.connect(self.release)
        self._exhibit.exit_wanted.connect(self._leave)
        window.installEventFilter(self)
        timer(self, self._beat, _BEAT_MS).start()
        timer(self, self._tick, 1000).start()
        if self._is_first_start():
            self._exhibit.home_wanted.connect(self._ask_for_pin)
            self._ask_for_pin()
            window.open(fullscreen=False)
        else:
            self._engage()

    def _is_first_start(self) -> bool:
        """A deleted data folder has no PIN either, but then visitors must not choose one."""
        store = self._exhibit.store
        return store.pin.state is PinState.UNSET and not (
            (self._heartbeat and self._heartbeat.was_locked)
            or (store.folder and at_login(store.folder) is AtLogin.THIS_KIOSK)
        )

    def _ask_for_pin(self) -> None:
        from desktop.staff.pin import ChoosePin

        if not self._exhibit.locked:
            screen = ChoosePin(self._exhibit, self._first_lock, self._exhibit.exit_wanted.emit)
            self._exhibit.screens.restart(screen)

    def _first_lock(self) -> None:
        self._engage()
        self._exhibit.home_wanted.emit()

    def _engage(self) -> None:
        self._exhibit.locked = True
        # On X11, an open window that is given these flags may not become active again.
        self._window.hide()
        self._window.destroy()
        hints = Qt.WindowType
        self._window.setWindowFlags(
            hints.Window | hints.FramelessWindowHint | hints.WindowStaysOnTopHint
        )
        self._window.open(fullscreen=True)
        self._beat()
        self._attendant.start()
        self._awake.enter_context(stay_awake(display=not self._exhibit.closed))
        self._attendant.closed_changed.connect(self._follow_hours)

    def _follow_hours(self) -> None:
        """While closed the display may sleep, but the PC may not, or it would never reopen."""
        is_open = not self._exhibit.closed
        self._awake.close()
        self._awake.enter_context(stay_awake(display=is_open, wake_it=is_open))

    def release(self) -> None:
        self._awake.close()

    def let_session_end(self) -> None:
        """On macOS Qt asks this before every quit, Cmd+Q included."""
        if self.appkit and not macos.is_logging_out(self.appkit):
            return
        self._leave()
        self._grab_keys(False)
        QTimer.singleShot(_LOGOUT_MS, self, self._stay)  # another program may stop the logout

    def _leave(self) -> None:
        self._leaving = True
        self._beat()

    def _stay(self) -> None:
        self._leaving = False

    def _beat(self) -> None:
        held = State.LOCKED if self._exhibit.locked else State.UNLOCKED
        if self._heartbeat and not self._heartbeat.beat(State.LEAVING if self._leaving else held):
            self._app.exit()  # or the next start would put a second window beside this one

    def _tick(self) -> None:
        if self._exhibit.locked and not self._leaving:
            self._bring_back()
            self._hold()

    def _bring_back(self) -> None:
        """From another workspace or a shown desktop, where Qt still counts the window visible."""
        # Except on X11, a display that is asleep puts the window out of sight too.
        may_sleep = self._exhibit.closed and self._app.platformName() != "xcb"
        out_of_sight = not (may_sleep or self._window.windowHandle().isExposed())
        if out_of_sight and self._was_out_of_sight:
            self._window.hide()
        self._was_out_of_sight = out_of_sight and self._window.isVisible()

    def _hold(self) -> None:
        window = self._window
        if self._leaving or not self._exhibit.locked:
            return
        if not (
            window.screen() is window.chosen_screen()
            and window.isVisible()
            and window.windowState() == Qt.WindowState.WindowFullScreen
        ):
            window.open(fullscreen=True)
        if not window.isActiveWindow():
            window.activateWindow()
        self._grab_keys(True)
        if self.appkit:
            macos.hide_dock_and_menu_bar(self.appkit)

    def _grab_keys(self, on: bool) -> None:
        """Only X11 lets a program take the window manager's shortcuts, such as Super+D."""
        if self._app.platformName() == "xcb":
            self._window.windowHandle().setKeyboardGrabEnabled(on)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            if self._exhibit.locked and not self._leaving:
                event.ignore()
                return True
            self._leave()
        elif event.type() in (QEvent.Type.WindowStateChange, QEvent.Type.WindowActivate):
            QTimer.singleShot(50, self, self._hold)
        return False
