import sys
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from desktop.staff import backup_screens, export_screen
from desktop.staff.backups import back_up
from desktop.staff.panel import StaffPanel
from desktop.store.store import Store
from desktop.system.autostart import AtLogin, at_login, set_start_at_login
from desktop.system.health import Mishap, Recorder
from desktop.system.hours import ALL_DAY, CLOSED
from desktop.system.logs import LOG_NAME, log_line
from desktop.ui.button import Button


@pytest.fixture
def stick(tmp_path, monkeypatch):
    folder = tmp_path / "stick" / "iCumulus"
    for module in export_screen, backup_screens:
        monkeypatch.setattr(module, "destinations", lambda **_: {folder: "STICK"})
    return folder


def log_in(robot):
    robot.exhibit.store.pin.set("2468")
    robot.click("Staff")
    robot.spell("2468")
    robot.click("OK", "Kiosk")


def starting_with(robot, words):
    def found():
        return [each for each in robot.visible(Button) if each.accessibleName().startswith(words)]

    robot.wait(found)
    return found()[0]


def test_a_weeks_hours(robot):
    robot.click("Staff", "Kiosk", "Opening hours")
    assert robot.button("Always open").isChecked()
    robot.click("Always open", "Open on this day", "Tuesday\n10:00–17:00")
    robot.click("Opens: less", "Opens: less", "Closes: more", "Copy to all open days")
    robot.click("Sunday\n9:30–17:15", "Closes: less")
    assert robot.exhibit.settings.opening_hours == (CLOSED, *[(570, 1035)] * 5, (570, 1020))
    robot.click("Monday\nClosed")
    assert not robot.button("Opens: more").isEnabled()
    robot.click("Open on this day")
    assert robot.exhibit.settings.opening_hours[0] == (570, 1035)
    robot.click("Always open")
    assert robot.exhibit.settings.opening_hours == (ALL_DAY,) * 7


def test_crashes_are_told_counted_and_exported(robot, stick):
    folder = robot.exhibit.store.folder
    log_in(robot)
    assert robot.on(StaffPanel).status.text().startswith("All is well")
    recorder = Recorder(folder)
    recorder.count(Mishap.CRASH, 2)
    recorder.count(Mishap.HANG)
    recorder.add_uptime(5400)
    (folder / f"{LOG_NAME}.1").write_bytes(b"older\n")
    log_line(folder, "newer")
    robot.click("Games", "Kiosk")
    assert robot.on(StaffPanel).status.text().startswith("3 problem")
    robot.click("Health")
    totals = "1.5|Hours running|3|Restarts|2|Crashes|1|Hangs|0|Unclean stops|0|Errors"
    assert totals in "|".join(robot.texts())
    robot.click("Export", "Log and health")
    robot.settle()
    [log], [table] = stick.glob("*-log.txt"), stick.glob("*-health.csv")
    assert [line.split()[-1] for line in log.read_text().splitlines()[1:]] == ["older", "newer"]
    days = table.read_text(encoding="utf-8").splitlines()[1:]
    assert (len(days), days[-1]) == (30, f"{datetime.now():%Y-%m-%d},1.5,2,1,0,0")


@pytest.mark.skipif(sys.platform == "win32", reason="would change the real registry")
def test_start_at_login_shows_what_is_installed(robot, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    name, folder = "Start the kiosk at login", robot.exhibit.store.folder
    set_start_at_login(True, tmp_path / "the folder that this one was cloned from")
    log_in(robot)
    assert not robot.button(name).isChecked()
    assert "At login, another copy or data folder starts." in robot.texts()
    for on, installed in (True, AtLogin.THIS_KIOSK), (False, AtLogin.NOTHING):
        robot.click(name)
        assert (robot.button(name).isChecked(), at_login(folder)) == (on, installed)


def test_back_up_and_restore(robot, stick):
    robot.exhibit.save(title="As it was")
    robot.click("Staff", "Kiosk", "Back up and restore", "Settings and visits")
    robot.settle()
    [folder] = stick.iterdir()
    assert f"Saved as {folder.name}" in robot.texts()
    robot.exhibit.save(title="Spoilt")
    robot.click("Restore")
    robot.press(starting_with(robot, folder.name))
    assert robot.exhibit.settings.title == "Spoilt"
    robot.click("Settings and visits")
    robot.settle()
    assert "Restored." in robot.texts()
    assert robot.window.windowTitle() == "As it was"


def test_a_stick_plugged_in_later_with_a_damaged_backup(robot, stick, tmp_path):
    robot.click("Staff", "Kiosk", "Back up and restore", "Restore")
    robot.settle()
    assert "Plug in a stick with a backup in its iCumulus folder." in robot.texts()
    with closing(Store(tmp_path / "other")) as other:
        other.save(replace(other.settings, title="Other"))
        folder = back_up(other, stick, datetime.now(), visits=False)
    (folder / "settings.json").write_text('{"title": "Oth')
    robot.press(starting_with(robot, "settings-"))
    robot.click("Settings only")
    robot.settle()
    assert "This backup is damaged.\nNothing was changed." in robot.texts()
    assert robot.exhibit.settings.title == ""
