"""What shows while nobody is there."""

from desktop.kiosk.attendant import Attendant
from desktop.play.screen import GameScreen
from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    attendant = Attendant(robot.window)
    attendant.start()
    for _ in range(65):
        attendant.tick()
    yield "countdown"
    attendant.attract()
    robot.on(GameScreen).match.set_auto(False)
    yield "attract"
    robot.press(robot.screen)
