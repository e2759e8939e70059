"""The game's part of the self-test."""

from typing import TYPE_CHECKING

from desktop.games.rooms.screen import RoomsScreen

if TYPE_CHECKING:
    from desktop.selftest.robot import Robot


def check(robot: Robot) -> None:
    robot.click("Monster Battle: Set up", "10", "Next")
    robot.spell("86578")
    robot.click("Start")
    game = robot.on(RoomsScreen)
    robot.settle()
    robot.expect(game.view.stage.is_drawn, True)
    robot.click("Auto")
    robot.wait(lambda: game.finale and not game.is_playing())
    robot.expect([room.after.hit_points for room in game.history.rows], [32, 4, 9, 15, 0])
    robot.expect("The temple wins" in robot.texts(), True)
