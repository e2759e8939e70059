"""Bullseye: against the Foal from quick play, and between two friends from the wizard."""

from desktop.games.bullseye.check import KNOWN, begin, choose, keep_to_the_end
from desktop.games.bullseye.party import Party
from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops, finish


def stops(robot: Robot) -> Stops:
    robot.click("Bullseye: Quick play")
    game = begin(robot, KNOWN, Party())
    robot.pass_time(2)
    yield "bullseye-start"
    robot.click("How to play")
    yield "bullseye-help"
    robot.click("Got it")
    choose(robot)
    choose(robot, (0,))
    choose(robot)
    robot.press(game.view.board.places[0].dice[2])
    _let_the_hand_rest(robot)
    yield "bullseye-picked"
    robot.click("Hint")
    yield "bullseye-hint"
    choose(robot)
    _let_the_hand_rest(robot)
    yield "bullseye-round"
    robot.click("History")
    yield "bullseye-history"
    robot.click("Done")
    keep_to_the_end(robot)
    finish(robot)
    yield "bullseye-ending"
    robot.click("Luck or skill?")
    finish(robot)
    yield "bullseye-review"
    robot.click("Costliest choice")
    finish(robot)
    yield "bullseye-costliest"
    robot.window.go_home()
    yield from _friends(robot)


def _friends(robot: Robot) -> Stops:
    robot.click("Bullseye: Set up", "Friend: Take turns here")
    yield "bullseye-rivals"
    robot.click("Names, dice, word")
    for name in "Mohammed", "Wilhelma":
        robot.spell(name)
        robot.click("Next")
    robot.click(*(f"Die {die}: more" for die in (1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3)))
    yield "bullseye-dice"
    robot.click("Next")
    robot.spell("horse")
    robot.click("Next", "Surprise me", "Start")
    choose(robot)
    choose(robot)
    _let_the_hand_rest(robot)
    yield "bullseye-friends"
    keep_to_the_end(robot)
    finish(robot)
    yield "bullseye-friends-ending"


def _let_the_hand_rest(robot: Robot) -> None:
    for _ in range(4):
        robot.pass_time(4)
