"""The cipher workshop."""

from desktop.selftest.robot import Robot
from desktop.shell.workshop.crack import Crack
from scripts.tour.moves import Stops, fill, finish


def stops(robot: Robot) -> Stops:
    robot.click("Cipher workshop")
    yield "workshop"
    robot.click("Encipher a message")
    fill(robot, "warm sky y")
    yield "workshop-message"
    robot.click("Next")
    fill(robot, "Moon")
    robot.click("Start")
    finish(robot)
    yield "workshop-result"
    robot.click("Done", "Crack the code")
    yield "crack"
    crack = robot.on(Crack)
    assert crack.main
    robot.press(crack.main)
    robot.wait(lambda: crack.board.wheel.state[2] is not None)
    yield "crack-hint"
