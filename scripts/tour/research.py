"""The numbers, one step further in."""

from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops, fill


def stops(robot: Robot) -> Stops:
    robot.click("The numbers", "For teachers")
    for tab in "Length", "Letters", "All games", "The gap", "Find a game":
        robot.click(tab)
        yield f"research-dice-{tab}"
    robot.click("Compare", *["Die 1: more"] * 8, *["Die 2: more"] * 7, "Word: less", "Word: less")
    yield "research-setup"
    robot.click("Show")
    for tab in "Sums", "Length", "Letters":
        robot.click(tab)
        yield f"research-compare-{tab}"
    robot.click("Other game", "Monster Battle")
    for tab in "Last room", "Final HP", "All games", "The gap", "Find a game":
        robot.click(tab)
        yield f"research-rooms-{tab}"
    robot.click("How far?", "Set up")
    fill(robot, "9999")
    robot.click("Show")
    yield "research-rooms-bound"
    robot.click("Done", "Home", "Staff", "The numbers", "Find a game")
    yield "research-staff-finder"
