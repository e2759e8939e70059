"""The scenes that end a game for a word."""

from desktop.games.dice.screen import DiceScreen
from desktop.selftest.robot import Robot
from engine.dice.settings import DiceSettings
from scripts.tour.moves import Stops, finish


def stops(robot: Robot) -> Stops:
    robot.exhibit.pace.reduced = True  # the scene then waits
    for name, seed in ("triumph", 1), ("storm", 4):
        settings = DiceSettings("Mohammed", seed, (6, 6, 6), "mammoth", "wOw")
        robot.exhibit.screens.push(DiceScreen(robot.exhibit, settings))
        robot.click("To the end")
        finish(robot)
        robot.settle()
        yield f"ending-{name}"
    robot.exhibit.pace.reduced = False
