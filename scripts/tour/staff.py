"""The staff panel."""

from desktop.selftest.robot import Robot
from desktop.store.settings import Featured, Setup
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    robot.exhibit.save(featured=Featured(Setup("rooms", None, 5), 7))
    robot.window.go_home()
    yield "home-featured"
    robot.click("Staff")
    for tab in "Games", "Exhibit", "Kiosk", "Words":
        robot.click(tab)
        yield f"staff-{tab}"
    robot.click("Kiosk", "Choose a new PIN")
    yield "staff-choose-pin"
    for _ in range(2):
        robot.spell("2468")
        robot.click("OK")
    robot.click("Done", "Staff")
    yield "staff-ask-pin"
