import gc
import os
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from desktop.app import application, assemble
from desktop.kiosk.attendant import Attendant
from desktop.selftest.clock import FastClock
from desktop.selftest.robot import Robot
from desktop.store.store import Store

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def qapp():
    app = application()
    if folder := os.environ.get("QT_QPA_FONTDIR"):
        # The offscreen plugin skips font collections there, and Windows's Chinese fonts are such.
        for collection in Path(folder).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(collection))
    return app


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data")
    yield store
    store.close()


@pytest.fixture
def robot(qapp, qtbot, store):
    """A silent window at raised speed. Any widget that outlives it fails the test."""
    window = assemble(store, FastClock(200))
    window.resize(1024, 768)
    window.exhibit.save(volume=0)
    window.exhibit.chance.seed(3)
    window.show()
    window.activateWindow()
    robot = Robot(window)
    robot.wait(window.isActiveWindow)
    yield robot
    window.go_home()
    robot.breathe()
    window.screens.close_all()
    window.deleteLater()
    # At once, as the app does: no timer may ring in a window that has no screens.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    robot.breathe()
    # Qt 6.8 makes itself a widget for the desktop when it needs one, and keeps it.
    assert [w for w in QApplication.allWidgets() if w.windowType().name != "Desktop"] == []
    gc.collect()


@pytest.fixture
def attendant(robot):
    attendant = Attendant(robot.window)
    attendant.start()
    return attendant


@pytest.fixture
def slowly(robot):
    """The clock stands still, and moves only by `robot.pass_time`."""
    robot.clock.set_speed(0)
