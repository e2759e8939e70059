"""Monster Battle."""

from desktop.games.rooms.screen import RoomsScreen
from desktop.selftest.robot import Robot
from engine.rooms.settings import RoomsSettings
from scripts.tour.moves import Stops, finish, step


def stops(robot: Robot) -> Stops:
    robot.click("Monster Battle: Set up", "100")
    yield "wizard-rooms"
    robot.click("10", "Next")
    robot.spell("86578")
    robot.click("Start")
    yield "rooms-start"
    robot.click("How to play")
    yield "rooms-help"
    robot.click("Got it")
    step(robot, "Open the door", 2)
    yield "rooms-monster"
    step(robot, "Open the door")
    yield "rooms-prize"
    robot.click("To the end")
    finish(robot)
    yield "rooms-defeat"
    robot.click("History")
    yield "rooms-history"
    robot.exhibit.screens.replace(RoomsScreen(robot.exhibit, RoomsSettings(9999, 5)))
    robot.breathe()
    step(robot, "Open the door")
    yield "rooms-long"
    robot.exhibit.screens.replace(RoomsScreen(robot.exhibit, RoomsSettings(2, 86578)))
    robot.breathe()
    robot.click("To the end")
    finish(robot)
    yield "rooms-victory"
