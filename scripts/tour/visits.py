"""The visitor report."""

from datetime import datetime, timedelta

from desktop.games.catalog import KINDS
from desktop.selftest.robot import Robot
from desktop.staff.visits import TABS
from desktop.store.rows import Game, Row, Visit, write_rows
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    robot.click("Staff", "Visits")
    robot.settle()
    yield "visits-empty"
    robot.click("Done")
    robot.exhibit.store.database.write(lambda log: write_rows(_a_month(), log))
    robot.click("Visits")
    robot.settle()
    for number, tab in enumerate(TABS):
        if number:
            robot.click("Next chart" if robot.exhibit.text_scale > 1 else tab)
        yield f"visits-{number}"
    robot.click("Period")
    yield "visits-period"
    robot.click("Opening date")
    yield "visits-opening"
    robot.click("Done", "Show", "PCs")
    yield "visits-pcs"
    robot.click("Show")
    robot.settle()
    robot.click("Export")
    yield "export"


def _a_month() -> list[Row]:
    rows: list[Row] = []
    noon = datetime.now().replace(hour=13, microsecond=0)
    for id in range(1, 400):
        started = noon - timedelta(days=id * (id // 9) % 30, hours=id % 4 - id % 3)
        kind, seconds = KINDS[id % 7 % len(KINDS)], id * 37 % 290
        spent = {"home": 9.0, kind: seconds, "workshop": id % 5 * 20, "numbers": id % 3 * 9}
        language = ("en", "de", "en", "es", "en", "fr", "de", "zh", "ar")[id % 9]
        access = ("large_text",) * (id % 11 == 0) + ("high_contrast",) * (id % 17 == 0)
        rows.append(Visit(id, started, sum(spent.values()), language, access, spent, "hall-1"))
        setup = ("dice", id, "6x6x6", 3) if id % 3 else ("rooms", id, "", 10)
        rows.append(Game(id, started, *setup, id % 5 > 0, id % 2 == 0, 4 + id % 9, seconds))
    return rows
