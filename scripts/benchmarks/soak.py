"""Months of visits and of the attract loop, at raised speed."""

import threading

from PySide6.QtCore import QObject, Qt

from desktop.kiosk.attendant import Attendant
from desktop.selftest.robot import Robot
from desktop.ui.memory import collect
from desktop.ui.panel import descendants
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window, resident_mb

_VISITS = (
    ("HorseDiceCipher: Quick play", "Roll the dice", "How to play", "Got it", "To the end"),
    ("Monster Battle: Quick play", "Open the door", "To the end", "History", "Deutsch"),
    ("HorseDiceCipher: Set up", *("Surprise me", "Next") * 5, "Start", "Auto"),
    ("Monster Battle: Set up", "Surprise me", "Next", "Start", "Auto", "Access", "Larger text"),
    ("HorseDiceCipher: Quick play", "To the end", "Workshop", "Break the code", "Hint"),
    (
        "The numbers",
        "500",
        "Other game",
        "Monster Battle",
        "Home",
        "Monster Battle: Quick play",
        "To the end",
    ),
)


def visit(robot: Robot, attendant: Attendant, number: int) -> None:
    """One visitor plays and walks away, and the next wakes the exhibit."""
    robot.click(*_VISITS[number % len(_VISITS)])
    attendant.attract()
    robot.breathe()
    robot.key(Qt.Key.Key_Space)


def count_objects(robot: Robot) -> int:
    robot.breathe()
    return len(descendants(robot.window, QObject))


def _settled_mb(robot: Robot) -> float:
    """As between real visitors: the workers are done, and the collector has had its turn."""
    robot.wait(lambda: not any(thread.name.startswith("Job") for thread in threading.enumerate()))
    collect()
    return resident_mb()


def _watch_a_game(robot: Robot) -> None:
    game = robot.screen
    robot.wait(lambda: robot.screen is not game)


def _measure(robot: Robot) -> None:
    robot.clock.set_speed(100)
    attendant = Attendant(robot.window)
    attendant.start()
    levels = []
    for number in range(5000):
        visit(robot, attendant, number)
        if number % 50 == 49:
            levels.append((count_objects(robot), _settled_mb(robot)))
    objects, memory = zip(*levels[3:], strict=True)
    report("5,000 visits: QObjects, most less fewest", max(objects) - min(objects), "", at_most=0)
    report("  memory after 200", memory[0], "MB")
    report("  growth by the end", memory[-1] - memory[0], "MB", at_most=5)
    report("  most above that level, sampled every 50", max(memory) - memory[0], "MB")
    attendant.attract()
    for _ in range(500):
        _watch_a_game(robot)
    robot.key(Qt.Key.Key_Space)
    report(
        "Then 500 attract games: QObjects gained", count_objects(robot) - objects[0], "", at_most=0
    )
    report("  growth since the first 200 visits", _settled_mb(robot) - memory[0], "MB", at_most=5)


def run() -> None:
    in_window(_measure)
