"""From a click to the window's first painted answer."""

from collections import defaultdict
from itertools import cycle
from statistics import median
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.games.dice.screen import DiceScreen
from desktop.games.rooms.screen import RoomsScreen
from desktop.selftest.robot import Robot
from desktop.staff.visits import VisitsScreen
from desktop.store.store import Store
from desktop.words.languages import ENGLISH, built_in_codes
from engine.dice.settings import DiceSettings
from engine.rooms.settings import RoomsSettings
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window
from scripts.benchmarks.store import fill_log
from scripts.tour import PARTS, tour

_SURVIVING_SEED = 707856


class _TimingRobot(Robot):
    def __init__(self, robot: Robot) -> None:
        super().__init__(robot.window)
        self.times = defaultdict[str, list[float]](list)
        self.last = 0.0

    def press(self, widget: QWidget) -> None:
        name = f"{type(self.screen).__name__}: {widget.accessibleName()}"
        self.settle()
        self._reach(widget)
        point, speed = self.centre(widget), self.clock.speed
        self.clock.set_speed(1)
        start = perf_counter()
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self.last = _painted_since(start)
        self.times[name].append(self.last)
        self.wait(lambda: not self.window.screens.is_fading)
        self.clock.set_speed(speed)

    def switch(self, code: str) -> float:
        start = perf_counter()
        self.exhibit.speak(code)
        self.breathe()
        return _painted_since(start)


def _painted_since(start: float) -> float:
    """In milliseconds."""
    QCoreApplication.sendPostedEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    return 1000 * (perf_counter() - start)


def _every_click(plain: Robot) -> None:
    robot = _TimingRobot(plain)
    switches = []
    parts = (part for part in PARTS if part != "idle")  # nobody clicks there
    for stop, code in zip(tour(robot, *parts), cycle(built_in_codes()[1:]), strict=False):
        switches += [(robot.switch(each), f"{stop}, to {each}") for each in (code, ENGLISH)]
    every = sorted((time, name) for name, times in robot.times.items() for time in times)
    report(f"{len(every)} clicks through every screen: median", median(t for t, _ in every), "ms")
    report("  clicks over 50 ms", sum(time > 50 for time, _ in every), "", at_most=0)
    report("  95% of clicks within", every[len(every) * 95 // 100][0], "ms")
    for time, name in reversed(every[-12:]):
        report(f"  {name[:60]}", time, "ms", at_most=50)
    report(f"{len(switches)} switches of language: median", median(t for t, _ in switches), "ms")
    report("  switches over 100 ms", sum(time > 100 for time, _ in switches), "", at_most=0)
    for time, name in sorted(switches, reverse=True)[:4]:
        report(f"  {name}", time, "ms", at_most=100)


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
    in_window(_large_inputs)
