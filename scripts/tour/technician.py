"""Opening hours, health and backups."""

from datetime import date, datetime
from pathlib import Path

from desktop.selftest.robot import Robot
from desktop.staff.backup_screens import RestoreScreen
from desktop.staff.backups import Backup
from desktop.staff.health_screen import HealthScreen
from desktop.system.health import Health, Mishap
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    robot.click("Staff", "Kiosk")
    yield "kiosk-page"
    robot.click("Opening hours", "Always open", "Open on this day", "Tuesday\n10:00–17:00")
    yield "hours"
    robot.click("Always open", "Done")
    robot.exhibit.screens.push(HealthScreen(robot.exhibit, _made_up_month()))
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


def _made_up_month() -> Health:
    health = Health(None, date.today())
    days = list(health.days.values())
    for at, day in enumerate(days):
        day.up_seconds = 3600 * (9 if at % 7 else 4)
    for at, mishap in enumerate(Mishap):
        days[2 + 7 * at].mishaps[mishap] = 1 + at % 2
    return health
