"""HorseDiceCipher."""

from desktop.games.dice.screen import DiceScreen
from desktop.selftest.robot import Robot
from engine.dice.settings import DiceSettings
from scripts.tour.moves import Stops, finish, step


def stops(robot: Robot) -> Stops:
    robot.click("HorseDiceCipher: Quick play")
    yield "dice-start"
    robot.click("How to play")
    yield "dice-help"
    robot.click("Got it")
    settings = DiceSettings("Mohammed", 25, (7, 10, 11), "mammoth", "wOw")
    robot.exhibit.screens.replace(game := DiceScreen(robot.exhibit, settings))
    robot.breathe()
    step(robot, "Roll the dice", 3)
    yield "dice-round"
    while not any(place.rack.in_danger for place in game.table.places.values()):
        step(robot, "Roll the dice")
    yield "dice-danger"
    robot.click("To the end")
    finish(robot)
    yield "dice-ending"
    robot.click("History")
    yield "dice-history"
