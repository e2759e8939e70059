"""The cost of a frame while a dial is dragged, and in both endings: all of it, on the UI thread."""

from collections.abc import Callable
from functools import partial
from math import cos, sin
from statistics import median, quantiles
from time import thread_time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from desktop.games.dice.screen import DiceScreen
from desktop.play.cipher.ceremony import SECONDS
from desktop.selftest.robot import Robot
from desktop.shell.workshop.puzzle_screen import RiddlePuzzle
from desktop.shell.workshop.riddles import Deck, Level
from engine.dice.settings import DiceSettings
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window

_FRAME_SECONDS = 1 / 60
_DRAG_FRAMES, _RADIANS_A_FRAME = 360, 0.035  # two turns in six seconds


def _frames(robot: Robot, name: str, count: int, move: Callable[[int], object]) -> None:
    costs = []
    for frame in range(count):
        start = thread_time()
        move(frame)
        robot.breathe()
        robot.breathe()
        costs.append(1000 * (thread_time() - start))
    report(f"{name}: median frame", median(costs), "ms")
    report("  99% of frames within", quantiles(costs, n=100)[-1], "ms", at_most=8)


def _drag(robot: Robot, level: Level) -> None:
    exhibit, window = robot.exhibit, robot.window.windowHandle()
    exhibit.screens.push(screen := RiddlePuzzle(exhibit, level, Deck(exhibit.chance)))
    robot.pass_time(1)
    assert screen.bench
    dial = screen.bench.dials[0]
    across = dial.width() if level is Level.BARS else min(dial.width(), dial.height())

    def point(frame: int) -> QPoint:
        angle = frame * _RADIANS_A_FRAME
        offset = QPoint(round(across * sin(angle)), round(dial.height() * cos(angle))) * 0.35
        return robot.centre(dial) + offset

    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=point(0))
    _frames(robot, f"level {level}", _DRAG_FRAMES, lambda at: QTest.mouseMove(window, point(at)))
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=point(0))
    exhibit.screens.pop()


def _ending(robot: Robot, name: str, seed: int) -> None:
    game = DiceScreen(robot.exhibit, DiceSettings("Ada", seed, (6, 6, 6), "rainbow", "sky"))
    robot.exhibit.screens.push(game)
    robot.click("To the end")
    robot.pass_time(0.3)  # the screen's fade
    robot.settle()
    assert game.finale
    game.finale.timeline.cancel()

    def show(start: float, frame: int) -> None:
        assert game.finale
        game.finale.timeline.now = start + frame * _FRAME_SECONDS
        game.finale.timeline.advanced.emit(game.finale.timeline.now)

    _frames(robot, name, round(SECONDS / _FRAME_SECONDS), partial(show, 0))
    _frames(robot, "the wheel after it", 720, partial(show, SECONDS))
    robot.exhibit.screens.pop()


def _measure(robot: Robot) -> None:
    robot.exhibit.save(volume=0)
    robot.exhibit.chance.seed(1)
    robot.clock.set_speed(0)
    for level in Level:
        _drag(robot, level)
    _ending(robot, "triumph", 1)
    _ending(robot, "storm", 4)


def run() -> None:
    in_window(_measure)
