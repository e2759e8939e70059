"""Home, and the pages around it."""

from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    yield "home"
    robot.click("The legend")
    yield "legend"
    robot.click("Access")
    yield "access"
    robot.click("Language: English")
    yield "languages"
    robot.click("Home", "About")
    yield "about"
    robot.click("Licences")
    yield "licences"
