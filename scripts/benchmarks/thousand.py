"""The cost of each frame while a thousand games run."""

from desktop.play.exhibit import Played
from desktop.selftest.robot import Robot
from desktop.shell.numbers.course import LENGTH
from desktop.store.settings import Setup
from scripts.benchmarks.frames import timing_frames
from scripts.benchmarks.rig import FULL_HD, ULTRA_HD, in_window

# Two rooms put the most heroes on the track at once.
_SETUPS = Setup("dice", (6, 6, 6), 3), Setup("rooms", None, 10), Setup("rooms", None, 2)


def _measure(robot: Robot) -> None:
    with timing_frames(robot) as time_frames:
        for setup in _SETUPS:
            robot.exhibit.thousand_wanted.emit(Played(setup, 86578))
            robot.click("500")
            robot.settle()
            robot.click("Start")
            time_frames(f"a thousand games, {setup.label}", LENGTH)
            robot.exhibit.screens.pop()


def run() -> None:
    for size in FULL_HD, ULTRA_HD:
        in_window(_measure, size)
