"""The game's part of the self-test."""

from typing import TYPE_CHECKING

from desktop.games.treasure.screen import TreasureScreen
from engine.treasure.events import Way

if TYPE_CHECKING:
    from desktop.selftest.robot import Robot


def take(robot: Robot, *ways: Way) -> None:
    """Presses each way's sign, and skips what follows."""
    game = robot.on(TreasureScreen)
    for way in ways:
        robot.press(game.view.signs[way])
        game.playback.skip()


def check(robot: Robot) -> None:
    robot.click("Treasure Run: Set up", "Next")
    robot.spell("12")
    robot.click("Start")
    game = robot.on(TreasureScreen)
    robot.settle()
    robot.expect(game.view.stage.is_drawn, True)
    take(robot, Way.OPEN, Way.OPEN, Way.OPEN, Way.HOME)
    robot.wait(lambda: game.finale and not game.is_playing())
    robot.expect("Home, with 43 gold!" in robot.texts(), True)
    robot.click("The other doors")
    robot.expect("The Oracle plays perfectly. It brought home 68 gold." in robot.texts(), True)
    robot.click("Luck or skill?", "Costliest choice")
    robot.expect("The best: Closed door" in robot.texts(), True)
