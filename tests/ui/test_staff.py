import pytest
from PySide6.QtWidgets import QLineEdit

from desktop.games.catalog import KINDS, card
from desktop.shell.home import Home
from desktop.staff.panel import StaffPanel
from desktop.staff.pin import AskPin, ChoosePin
from desktop.store.store import Store


def enter(robot, text):
    robot.spell(text)
    robot.click("OK")


def test_the_pin_guards_the_panel_and_wrong_tries_slow_down(robot):
    robot.exhibit.store.pin.set("2468")
    robot.click("Staff")
    enter(robot, "1111")
    assert "That PIN is wrong." in robot.texts()
    enter(robot, "2468")
    robot.on(StaffPanel)
    robot.click("Done", "Staff")
    for pin in "1111", "2222", "3333", "2468":
        enter(robot, pin)
    robot.on(AskPin)
    assert any(text.startswith("Too many wrong tries") for text in robot.texts())


class TestWithADamagedStore:
    @pytest.fixture
    def store(self, tmp_path):
        Store(tmp_path).close()
        for file in tmp_path.iterdir():
            file.write_bytes(bytes(4096))
        store = Store(tmp_path)
        yield store
        store.close()

    def test_no_visitor_can_choose_the_pin(self, robot):
        robot.click("Staff")
        enter(robot, "1234")
        robot.on(AskPin)
        assert any("icumulus staff set-pin" in text for text in robot.texts())

    def test_staff_are_told(self, robot):
        robot.exhibit.store.pin.set("2468")
        robot.click("Staff")
        enter(robot, "2468")
        assert "A damaged store was set aside in the data folder." in robot.texts()


def test_settings_are_saved_and_take_effect(robot):
    robot.click("Staff", "The numbers, for visitors", *(card(kind).title for kind in KINDS))
    assert "At least one game must stay on." in robot.texts()
    robot.click("Exhibit", "Idle time: more", "Volume: more", "Volume: less", "Words", "Title")
    enter(robot, "Hall 7!")
    robot.click("Blocked words", "Add a word")
    enter(robot, "Tiger")
    robot.click("Back", "Suggested words", "Add a word")
    enter(robot, "Urn")
    robot.click("Back", "Done")
    assert len(robot.on(Home).posters) == 1
    assert "Hall 7!" in robot.texts()
    with pytest.raises(LookupError):
        robot.button("The numbers")
    assert robot.exhibit.vocabulary.words()[0] == "urn"
    assert not robot.exhibit.vocabulary.allows("TIGER")
    reopened = Store(robot.exhibit.store.folder)
    assert reopened.settings == robot.exhibit.settings
    assert reopened.settings.idle_seconds == 90
    reopened.close()


def test_a_long_title_is_refused_and_kept(robot):
    robot.click("Staff", "Words", "Title")
    robot.visible(QLineEdit)[0].setText("word " * 9)
    robot.click("OK")
    assert any(text.endswith("is longer than 30 characters.") for text in robot.texts())


def test_the_kiosk_settings_need_a_pin_first(robot):
    robot.click("Staff", "Kiosk", "Always start as a kiosk")
    for pin in "1234", "4321", "1234", "1234":
        robot.on(ChoosePin)
        assert not robot.exhibit.settings.kiosk
        enter(robot, pin)
    assert robot.button("Always start as a kiosk").isChecked()


def test_staff_can_leave(robot, qtbot):
    with qtbot.waitSignal(robot.exhibit.exit_wanted, timeout=0):
        robot.click("Staff", "Kiosk", "Close the exhibit")
