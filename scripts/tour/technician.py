"""Opening hours, health and backups."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

from desktop.selftest.robot import Robot
from desktop.staff.backup_screens import RestoreScreen
from desktop.staff.backups import Backup
from desktop.system.health import DAYS_SHOWN, Mishap, Recorder
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    if folder := robot.exhibit.store.folder:
        _make_up_a_month(folder)
    robot.click("Staff", "Kiosk")
    yield "kiosk-page"
    robot.click("Opening hours", "Always open", "Open on this day", "Tuesday\n10:00–17:00")
    yield "hours"
    robot.click("Always open", "Done", "Health")
    yield "health-trouble"
    robot.click("Hours running")
    yield "health-uptime"
    robot.click("Done", "Back up and restore")
    yield "back-up"
    robot.click("Restore")
    robot.settle()
    yield "restore-list"
    made = datetime(2027, 3, 1, 9, 30)
    backup = Backup(Path("backup-2027-03-01-gallery-2"), made, has_visits=True)
    robot.exhibit.screens.push(RestoreScreen(robot.exhibit, backup))
    yield "restore"


def _make_up_a_month(folder: Path) -> None:
    mishaps = {3: Mishap.CRASH, 4: Mishap.HANG, 11: Mishap.UNCLEAN_STOP, 20: Mishap.FAULT}
    for ago in range(DAYS_SHOWN):
        recorder = Recorder(folder, partial(date.fromordinal, date.today().toordinal() - ago))
        recorder.add_uptime(3600 * (9 if ago % 7 else 4))
        if ago in mishaps:
            recorder.count(mishaps[ago], 1 + ago % 2)
