"""The cipher workshop."""

from desktop.selftest.robot import Robot
from desktop.shell.workshop.celebration import SECONDS
from desktop.shell.workshop.puzzle_screen import PuzzleScreen
from scripts.tour.moves import Stops, fill, finish


def stops(robot: Robot) -> Stops:
    robot.click("Cipher workshop")
    yield "workshop"
    robot.click("Encipher a message")
    fill(robot, "meet me at the old gate at six")
    yield "workshop-message"
    robot.click("Next")
    fill(robot, "Moon")
    robot.click("Start")
    finish(robot)
    yield "workshop-result"
    robot.click("Done", "Break the code")
    yield "code-wheel"
    _solve(robot)
    yield "code-broken"
    robot.click("Next level", "Now three letters")
    robot.pass_time(3)
    yield "code-banana"
    robot.click("Break the code", "Hint", "Hint")
    yield "code-dials"
    _solve(robot)
    robot.click("Next level", *["Hint"] * 5)
    robot.pass_time(1)
    yield "code-bars"
    robot.click("Back", "Lock a message for a friend")
    fill(robot, "meet me at the old gate at six")
    robot.click("Next")
    fill(robot, "sky")
    robot.click("Lock it")
    yield "code-friend"


def _solve(robot: Robot) -> None:
    bench = robot.on(PuzzleScreen).bench
    while bench and not bench.attempt.solved:
        robot.click("Hint")
    robot.pass_time(SECONDS + 1)
