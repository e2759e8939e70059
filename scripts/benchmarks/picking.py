"""From the release of one of Bullseye's dice until its histogram is on the screen."""

from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.games.bullseye.check import begin, choose
from desktop.games.bullseye.party import Party
from desktop.selftest.robot import Robot
from engine.bullseye.settings import QUICK_SIDES, BullseyeSettings
from engine.dice.settings import format_sides
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window

_TAPS = 60
_FRAME_MS = 1000 / 60


def _measure(robot: Robot) -> None:
    robot.click("Bullseye: Quick play")
    chance, window = Random(1), robot.window.windowHandle()
    for sides in QUICK_SIDES, (11, 11, 11):
        game = begin(robot, BullseyeSettings(6, sides, "hay", "key"), Party())
        choose(robot)
        taken = []
        for _ in range(_TAPS):
            die = robot.centre(chance.choice(game.view.board.places[0].dice))
            QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=die)
            robot.breathe()
            start = perf_counter()
            QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=die)
            robot.breathe()
            robot.breathe()  # paints what a new layout moved
            taken.append(1000 * (perf_counter() - start))
        what = f"Picking a die, {format_sides(sides)}"
        report(f"{what}: median", median(taken), "ms")
        report(f"{what}: slowest", max(taken), "ms", at_most=round(_FRAME_MS, 1))


def run() -> None:
    in_window(_measure)
