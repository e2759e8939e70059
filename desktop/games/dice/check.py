"""The game's part of the self-test."""

from typing import TYPE_CHECKING

from desktop.games.dice.screen import DiceScreen
from desktop.play.cipher.show import CipherShow

if TYPE_CHECKING:
    from desktop.selftest.robot import Robot


def check(robot: Robot) -> None:
    robot.click("HorseDiceCipher: Set up", "Sample game", "Start", "Auto")
    game = robot.on(DiceScreen)
    robot.wait(lambda: game.finale and not game.is_playing())
    [show] = robot.visible(CipherShow)
    robot.expect(len(game.history.rows), 21)
    robot.expect((show.board.tiles.text(1), show.board.tiles.text(2)), ("dogZdog", "WOIMFOZ"))
    robot.expect(str(show.headline.caption), "Scooby loses this time")
