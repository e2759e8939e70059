import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from desktop.games import catalog
from desktop.play.tap_guard import PAUSE_SECONDS
from desktop.selftest.fingers import Fingers
from desktop.shell.home import Home
from desktop.ui.entry import Entry

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


@pytest.fixture
def fingers(robot, qapp):
    """A test's taps all come within the time of a double tap."""
    interval = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(0)
    yield Fingers(robot.window)
    qapp.setDoubleClickInterval(interval)


@pytest.fixture
def field(robot):
    robot.click("HorseDiceCipher: Set up", "Capital")
    return robot.visible(Entry)[0].field


def spot(robot, name):
    return robot.centre(robot.button(name))


def test_a_whole_game_by_touch(robot, fingers, monkeypatch):
    def tap(widget):
        fingers.tap(robot.centre(widget))
        robot.breathe()

    monkeypatch.setattr(robot, "press", tap)
    robot.click("Monster Battle: Set up", "4", "Next", "7", "Start")
    screen = robot.screen
    robot.wait(lambda: screen.finale or tap(screen.main))
    assert (screen.seed, screen.setup.size) == (7, 4)


@pytest.mark.parametrize("rests_on", ["sky", "button"])
def test_a_resting_finger_disables_nothing(robot, fingers, field, rests_on):
    fingers.press(1, QPoint(5, 5) if rests_on == "sky" else spot(robot, "z"))
    for letter in "ada":
        fingers.tap(spot(robot, letter))
    assert field.text() == "ada"


def test_two_fingers_at_once_each_act_on_release(robot, fingers, field):
    fingers.press(1, spot(robot, "a"))
    fingers.press(2, spot(robot, "l"))
    assert field.text() == ""
    fingers.release(2)
    fingers.release(1)
    assert field.text() == "la"


def test_sliding_off_takes_a_press_back(robot, fingers, slowly):
    robot.click("HorseDiceCipher: Quick play")
    robot.pass_time(1)
    for widget in robot.screen.main, robot.screen.table.mediator:
        fingers.press(1, robot.centre(widget))
        fingers.move(1, robot.centre(robot.window.toolbar))
        fingers.release(1)
    assert robot.screen.match.state.rounds == 0


def test_a_finger_may_outlast_its_screen(robot, fingers, field):
    fingers.press(1, spot(robot, "a"))
    robot.click("Home")
    fingers.release(1)
    robot.on(Home)


def test_a_right_click_is_a_press(robot, field):
    """Some touch screens send a long press as one."""
    QTest.mouseClick(robot.window.windowHandle(), RIGHT, pos=spot(robot, "a"))
    assert field.text() == "a"


def test_a_held_delete_repeats(robot, fingers, field):
    field.setText("abcd")
    robot.button("Delete").setAutoRepeatDelay(1)
    fingers.press(1, spot(robot, "Delete"))
    robot.wait(lambda: not field.text(), seconds=5)
    fingers.release(1)


def test_a_double_click_counts_once_but_for_keys(robot, field):
    QTest.mouseDClick(robot.window.windowHandle(), LEFT, pos=spot(robot, "a"))
    assert field.text() == "aa"
    QTest.mouseDClick(robot.window.windowHandle(), LEFT, pos=spot(robot, "Next"))
    assert robot.screen.page is robot.screen.seed


def test_the_system_keyboard_stays_shut(qapp):
    assert not qapp.autoSipEnabled()
    assert qapp.testAttribute(Qt.ApplicationAttribute.AA_DisableNativeVirtualKeyboard)


def test_presses_count_as_use_and_movement_does_not(robot, qtbot):
    with qtbot.assertNotEmitted(robot.exhibit.used):
        QTest.mouseMove(robot.window.windowHandle(), QPoint(9, 9))
    with qtbot.waitSignal(robot.exhibit.used):
        reader = QAccessible.queryAccessibleInterface(robot.button("Sound")).actionInterface()
        reader.doAction(reader.pressAction())


@pytest.mark.parametrize("kind", catalog.KINDS)
def test_no_run_of_taps_skips_an_ending(robot, slowly, kind):
    robot.exhibit.screens.push(game := catalog.launcher(kind).quick_play(robot.exhibit))
    game.dealer.skip()
    robot.breathe()
    again = robot.centre(game.main)
    for _ in range(30):
        QTest.mouseClick(robot.window.windowHandle(), LEFT, pos=again)
        robot.key(Qt.Key.Key_Return)
        robot.pass_time(PAUSE_SECONDS * 0.9)
    assert robot.screen is game
    assert not game.bar.isEnabled()
    robot.pass_time(PAUSE_SECONDS)
    assert game.bar.isEnabled()
