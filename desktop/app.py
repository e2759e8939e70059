"""The one place that wires the exhibit together."""

import signal
import sys
from contextlib import closing
from functools import cache

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication

from desktop.kiosk.attendant import Attendant
from desktop.kiosk.faults import FaultGuard
from desktop.play.attendance import Attendance
from desktop.shell.window import Window
from desktop.staff.doors import StaffDoors
from desktop.store.store import Store
from desktop.system.heap import share_one_heap
from desktop.system.heartbeat import Heartbeat
from desktop.ui.assets import load_fonts
from desktop.ui.clock import Clock
from desktop.ui.memory import Collector, keep_what_is_loaded
from desktop.ui.panel import descendants
from desktop.ui.roles import install_roles
from desktop.ui.shelf import shelf_of_built_app


@cache
def application() -> QApplication:
    share_one_heap()
    sys.setswitchinterval(0.001)  # a worker may hold up a frame this long, again and again
    # The exhibit draws everything itself, so the desktop's theme would only cost time.
    QApplication.setDesktopSettingsAware(False)
    # The system's on-screen keyboard would open over ours.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableNativeVirtualKeyboard)
    app = QApplication(["icumulus"])
    app.setAutoSipEnabled(False)
    app.setDesktopFileName("icumulus")
    app.setCursorFlashTime(0)
    Collector(app)
    load_fonts()
    install_roles()
    return app


def assemble(store: Store, clock: Clock) -> Window:
    """The exhibit, as the app, the self-test, the tests and the benchmarks all get it."""
    window = Window(store, clock)
    [collector] = descendants(application(), Collector)
    window.input.used.connect(collector.make_way)
    StaffDoors(window.exhibit)
    Attendance(window.exhibit)
    return window


def run(store: Store, heartbeat: Heartbeat | None, *, fullscreen: bool, demo: str | None) -> int:
    """A supervised run is the kiosk."""
    app = application()
    shelf = shelf_of_built_app()
    keep_what_is_loaded()
    window = assemble(store, Clock())
    window.shelf = shelf
    FaultGuard(window.exhibit, heartbeat)
    attendant = Attendant(window)
    for number in signal.SIGTERM, signal.SIGINT:
        # By a timer, which also works if the signal comes before the event loop has begun.
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.exit))
    window.exhibit.exit_wanted.connect(app.exit)
    if heartbeat:
        from desktop.kiosk.lock import Lock

        Lock(window, attendant, heartbeat)
    else:
        if demo:
            from desktop.kiosk.demo import Demo

            Demo(window.exhibit, demo)
            attendant.lets_watch_for_ever = True
        window.open(fullscreen)
        attendant.start()
    QTimer.singleShot(0, window, window.finish_starting)
    with closing(store), closing(window.exhibit.sounds):
        status = app.exec()
        _take_down(window)
    return status


def _take_down(window: Window) -> None:
    """While Python is whole. At its exit, animations and jobs would run on in half a window."""
    window.hide()
    window.screens.close_all()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
