import gc
import os

import pytest
from PySide6.QtWidgets import QApplication

from desktop.app import application, assemble
from desktop.kiosk.attendant import Attendant
from desktop.selftest.robot import Robot
from desktop.store.store import Store

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def qapp():
    return application()


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data")
    yield store
    store.close()


@pytest.fixture
def robot(qapp, qtbot, store):
    """A silent window at raised speed. Any widget that outlives it fails the test."""
    window = assemble(store)
    window.resize(1024, 768)
    window.exhibit.save(volume=0)
    window.exhibit.pace.speed = 200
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
    robot.breathe()
    assert QApplication.allWidgets() == []
    gc.collect()


@pytest.fixture
def attendant(robot):
    attendant = Attendant(robot.window)
    attendant.start()
    return attendant


@pytest.fixture
def slowly(robot):
    """Animations that stay running for as long as a test needs."""
    robot.exhibit.pace.speed = 1.001
