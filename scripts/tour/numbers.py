"""The numbers."""

from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops, fill


def stops(robot: Robot) -> Stops:
    robot.click("The numbers")
    for tab in "Length", "Sums", "Letters", "Positions", "All games", "The gap", "Find a game":
        robot.click(tab)
        yield f"numbers-dice-{tab}"
    robot.click("Compare", *["Die 1: more"] * 8, *["Die 2: more"] * 7, "Word: less", "Word: less")
    yield "numbers-setup"
    robot.click("Show")
    yield "numbers-compare"
    robot.click("Sums")
    yield "numbers-compare-sums"
    robot.click("Rooms")
    for tab in "Survival", "Last room", "Final HP", "All games", "The gap", "Find a game":
        robot.click(tab)
        yield f"numbers-rooms-{tab}"
    robot.click("Survival", "Set up")
    fill(robot, "9999")
    robot.click("Show")
    yield "numbers-rooms-bound"
