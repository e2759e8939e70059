from contextlib import contextmanager
from datetime import datetime
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from desktop.kiosk.attendant import Attendant
from desktop.kiosk.lock import Lock
from desktop.kiosk.overlays import Invitation
from desktop.staff.pin import AskPin
from desktop.ui.button import Button


@pytest.fixture
def wall():
    """The clock on the wall."""
    return SimpleNamespace(hour=12)


@pytest.fixture
def attendant(robot, wall, slowly):
    robot.exhibit.store.pin.set("2468")
    robot.exhibit.save(opening_hours=((600, 1020),) * 7)
    attendant = Attendant(robot.window, lambda: datetime(2027, 1, 4, wall.hour))
    attendant.start()
    attendant.ticker.stop()  # seconds pass only by `tick`
    return attendant


@pytest.fixture
def wait(robot, attendant):
    def wait(seconds=1):
        for _ in range(seconds):
            attendant.tick()
        robot.breathe()

    return wait


def is_black(robot):
    robot.breathe()
    picture = robot.window.grab().toImage()
    spots = ((x, y) for x in range(0, picture.width(), 5) for y in range(0, picture.height(), 5))
    return {picture.pixel(*spot) for spot in spots} == {0xFF000000}


def test_it_closes_and_opens_by_itself(robot, attendant, wall, wait):
    wait(80)
    assert isinstance(attendant.overlay, Invitation)
    wall.hour = 17
    wait(200)
    assert is_black(robot)
    assert robot.visible(Button) == []
    assert len(robot.exhibit.screens.pile) == 1  # no game plays on in the dark
    wall.hour = 10
    wait()
    assert isinstance(attendant.overlay, Invitation)


def test_a_visitor_may_finish_but_not_start_again(robot, wall, wait):
    robot.click("Monster Battle: Quick play")
    wall.hour = 17
    wait(5)
    robot.click("Open the door", "Home")
    assert is_black(robot)


def test_a_press_offers_only_the_way_in_for_staff(robot, wall, wait):
    wall.hour = 3
    wait()
    robot.press(robot.window)
    assert robot.texts() == ["Closed"]
    assert [button.accessibleName() for button in robot.visible(Button)] == ["Staff"]
    wait(10)
    assert is_black(robot)
    for leave in lambda: robot.click("Back"), lambda: wait(80):
        robot.key(Qt.Key.Key_Return)
        robot.key(Qt.Key.Key_Return)
        wait(5)
        robot.on(AskPin)
        leave()
        assert is_black(robot)


def test_out_of_order_and_back(robot, wait):
    for closes in True, False:
        robot.click("Staff")
        robot.spell("2468")
        robot.click("OK", "Kiosk", "Out of order")
        wait(5)
        robot.click("Done")
        assert is_black(robot) is closes
        if closes:
            robot.key(Qt.Key.Key_Space)
            assert robot.texts() == ["Out of order"]


def test_the_display_may_sleep_only_while_closed(robot, attendant, wall, wait, monkeypatch):
    held = []

    @contextmanager
    def stay_awake(**how):
        held.append(how)
        yield
        held.remove(how)

    monkeypatch.setattr("desktop.kiosk.lock.stay_awake", stay_awake)
    lock = Lock(robot.window, attendant, None)
    for wall.hour, is_open in (12, True), (20, False), (10, True):
        wait()
        assert [how["display"] for how in held] == [is_open]
    assert held[0]["wake_it"]
    lock.release()
