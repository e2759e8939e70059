"""The game's part of the self-test."""

from typing import TYPE_CHECKING

from desktop.games.bullseye.party import Party
from desktop.games.bullseye.screen import BullseyeScreen
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import Choice

if TYPE_CHECKING:
    from desktop.selftest.robot import Robot

KNOWN = BullseyeSettings(1, (6, 6, 6), "hay", "key")


def begin(robot: Robot, settings: BullseyeSettings, party: Party) -> BullseyeScreen:
    """Puts a game of known dice in place of the open screen."""
    robot.exhibit.screens.replace(BullseyeScreen(robot.exhibit, settings, party))
    robot.settle()
    return robot.on(BullseyeScreen)


def choose(robot: Robot, choice: Choice = ()) -> None:
    """Taps those dice and the main button, and waits until a visitor is wanted again."""
    game = robot.on(BullseyeScreen)
    for place in choice:
        robot.press(game.view.board.places[game.match.state.table.turn or 0].dice[place])
    assert game.main
    robot.press(game.main)
    robot.wait(lambda: game.dealer.asks_visitor or game.finale)


def keep_to_the_end(robot: Robot) -> None:
    while not robot.on(BullseyeScreen).finale:
        choose(robot)


def check(robot: Robot) -> None:
    robot.click("Bullseye: Quick play")
    game = begin(robot, KNOWN, Party())
    choose(robot)
    robot.click("Hint")
    robot.expect(robot.button("Keep: 59%").isChecked(), True)
    keep_to_the_end(robot)
    robot.expect(len(game.history.rows), 7)
    robot.expect("The Foal wins this time" in robot.texts(), True)
    robot.click("Luck or skill?", "Costliest choice")
    robot.expect("You chose: Keep" in robot.texts(), True)
