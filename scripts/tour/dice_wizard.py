"""Setting up HorseDiceCipher."""

from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    robot.click("HorseDiceCipher: Set up")
    yield "wizard-name"
    robot.spell("R")
    robot.click("Next", "More keys")
    yield "wizard-name-refused"
    robot.click("Surprise me", "Next")
    yield "wizard-seed"
    robot.click("Next", "Die 1: less", "Die 1: less", *["Die 3: more"] * 5)
    yield "wizard-dice"
    robot.click("Next", "Surprise me")
    yield "wizard-word"
    robot.click("Next")
    yield "wizard-key"
    robot.click("Sample game")
    yield "wizard-summary"
