"""Treasure Run, and the review that both games of choice end with."""

from desktop.games.treasure.check import take
from desktop.games.treasure.screen import TreasureScreen
from desktop.selftest.robot import Robot
from engine.treasure.events import Way
from engine.treasure.settings import TreasureSettings
from scripts.tour.moves import Stops, finish


def stops(robot: Robot) -> Stops:
    robot.click("Treasure Run: Set up")
    yield "wizard-stages"
    robot.click("Next")
    robot.spell("12")
    robot.clock.set_speed(0)
    robot.click("Start")
    robot.pass_time(2)
    yield "treasure-start"
    robot.clock.set_speed(1000)
    robot.click("How to play")
    yield "treasure-help"
    robot.click("Got it")
    take(robot, Way.OPEN, Way.OPEN, Way.OPEN)
    robot.click("Hint")
    robot.pass_time(2)
    yield "treasure-hint"
    take(robot, Way.OPEN)
    finish(robot)
    yield "treasure-fall"
    robot.click("History")
    yield "treasure-history"
    robot.click("Done")
    yield from _homecoming(robot)


def _homecoming(robot: Robot) -> Stops:
    visits, settings = robot.exhibit.store.visits, TreasureSettings(10, 12)
    for seed in range(101, 113):
        game = visits.start("treasure", seed, None, settings.stages)
        visits.finish(game, True, 5, 30, score=5 * (seed - 100))
    robot.exhibit.screens.replace(TreasureScreen(robot.exhibit, settings))
    robot.breathe()
    take(robot, Way.OPEN, Way.OPEN, Way.OPEN, Way.CLOSED, Way.HOME)
    finish(robot)
    yield "treasure-home"
    robot.click("The other doors")
    finish(robot)
    yield "treasure-other-doors"
    robot.click("Luck or skill?")
    finish(robot)
    yield "review"
    robot.click("Costliest choice")
    finish(robot)
    yield "review-costliest"
