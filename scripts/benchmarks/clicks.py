"""From a click to the window's first painted answer."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from statistics import median
from time import perf_counter
from typing import Any
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.games.dice.screen import DiceScreen
from desktop.games.rooms.screen import RoomsScreen
from desktop.selftest.robot import Robot
from desktop.staff.visits import VisitsScreen
from desktop.store.store import Store
from desktop.ui.input import Input
from desktop.words.languages import ENGLISH, built_in_codes
from engine.dice.settings import DiceSettings
from engine.rooms.settings import RoomsSettings
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window
from scripts.benchmarks.store import fill_log
from scripts.tour import PARTS, tour

_SURVIVING_SEED = 707856


class _FirstPaint(QObject):
    """Notes when the window has next been painted and flushed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.at: float | None = None
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest or self.at:
            return False
        window.event(event)
        self.at = perf_counter()
        return True


class _TimingRobot(Robot):
    def __init__(self, robot: Robot) -> None:
        super().__init__(robot.window)
        self.times = defaultdict[str, list[float]](list)
        self.last = 0.0
        self._paint = _FirstPaint(self.window)

    def press(self, widget: QWidget) -> None:
        name = f"{type(self.screen).__name__}: {widget.accessibleName()}"
        self.settle()
        self._reach(widget)
        point, speed = self.centre(widget), self.clock.speed
        self.clock.set_speed(1)
        window, left = self.window.windowHandle(), Qt.MouseButton.LeftButton
        release = Input._release

        def act(*arguments: Any) -> None:
            release(*arguments)
            self._paint.at = None  # a button repaints itself before it acts, which is no answer

        with patch.object(Input, "_release", act):
            start = perf_counter()
            QTest.mouseClick(window, left, pos=point)
        self.breathe()
        self.last = 1000 * ((self._paint.at or perf_counter()) - start)
        self.times[name].append(self.last)
        self.wait(lambda: not self.window.screens.is_fading)
        self.clock.set_speed(speed)


def _tour(robot: Robot) -> Iterator[str]:
    return tour(robot, *(part for part in PARTS if part != "idle"))  # nobody clicks there


def _every_switch(robot: Robot) -> None:
    """Until the new layout has settled and been painted."""
    switches = []
    for stop, other in zip(_tour(robot), cycle(built_in_codes()[1:]), strict=False):
        robot.wait(lambda: not robot.window.screens.is_fading)
        for code in other, ENGLISH:
            start = perf_counter()
            robot.exhibit.speak(code)
            robot.breathe()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
            switches.append((1000 * (perf_counter() - start), f"{stop}, to {code}"))
            robot.settle()
    report(f"{len(switches)} switches of language: median", median(t for t, _ in switches), "ms")
    report("  switches over 100 ms", sum(time > 100 for time, _ in switches), "", at_most=0)
    for time, name in sorted(switches, reverse=True)[:4]:
        report(f"  {name}", time, "ms", at_most=100)


def _every_click(plain: Robot) -> None:
    robot = _TimingRobot(plain)
    for _ in _tour(robot):
        pass
    every = sorted((time, name) for name, times in robot.times.items() for time in times)
    report(f"{len(every)} clicks through every screen: median", median(t for t, _ in every), "ms")
    report("  clicks over 50 ms", sum(time > 50 for time, _ in every), "", at_most=0)
    report("  95% of clicks within", every[len(every) * 95 // 100][0], "ms")
    for time, name in reversed(every[-12:]):
        report(f"  {name[:60]}", time, "ms", at_most=50)


def _large_inputs(plain: Robot) -> None:
    robot = _TimingRobot(plain)
    exhibit = robot.exhibit
    robot.click("Access", "200%")
    report("Switching text size", robot.last, "ms", at_most=100)
    robot.click("100%", "Done")
    longest = DiceSettings("Ada", 740051, (3, 3, 3), "rainbow", "sky")
    exhibit.screens.push(DiceScreen(exhibit, longest))
    robot.click("To the end")
    report("Skipping the longest game, 481 rounds", robot.last, "ms", at_most=200)
    start = perf_counter()
    exhibit.screens.push(walk := RoomsScreen(exhibit, RoomsSettings(9999, _SURVIVING_SEED)))
    robot.breathe()
    report("Opening a walk of 9,999 rooms", 1000 * (perf_counter() - start), "ms")
    robot.click("To the end")
    report(f"  skipping its {len(walk.history.rows):,} rooms", robot.last, "ms", at_most=200)
    robot.click("History")
    report("  its history", robot.last, "ms", at_most=50)
    assert exhibit.store.folder
    fill_log(exhibit.store.folder / "million", 1_000_000)
    exhibit.store = Store(exhibit.store.folder / "million")
    robot.click("Home", "Staff")
    start = perf_counter()
    robot.click("Visits")
    robot.wait(lambda: robot.on(VisitsScreen).view.figure)
    report(
        "The visits page with a million games, drawn",
        1000 * (perf_counter() - start),
        "ms",
        at_most=1000,
    )


def run() -> None:
    in_window(_every_click)
    in_window(_every_switch)
    in_window(_large_inputs)
