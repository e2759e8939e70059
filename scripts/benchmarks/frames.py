"""The cost of each frame in the busiest scenes: moving things, painting and flushing to X."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from statistics import median, quantiles
from time import perf_counter
from typing import Any
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject

from desktop.games.bullseye.check import KNOWN
from desktop.games.bullseye.party import Party
from desktop.games.bullseye.screen import BullseyeScreen
from desktop.games.dice.screen import DiceScreen
from desktop.games.rooms.screen import RoomsScreen
from desktop.games.treasure.screen import TreasureScreen
from desktop.play.screen import GameScreen
from desktop.selftest.robot import Robot
from desktop.ui.motion import Timeline
from engine.dice.settings import DiceSettings
from engine.rooms.settings import RoomsSettings
from engine.treasure.settings import TreasureSettings
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import FULL_HD, ULTRA_HD, in_window, let_run


class _Stopwatch(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.ticks: list[tuple[float, float]] = []  # when, and how far into its animation
        self.frames: list[float] = []
        self._moving = 0.0
        self._tick = Timeline.tick

    def tick(self, timeline: Timeline) -> None:
        start = perf_counter()
        self._tick(timeline)
        self._moving = perf_counter() - start
        self.ticks.append((start, timeline.now))

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        start = perf_counter()
        window.event(event)
        self.frames.append(1000 * (perf_counter() - start + self._moving))
        self._moving = 0
        return True


@contextmanager
def timing_frames(robot: Robot) -> Iterator[Callable[[str, float], None]]:
    """Gives a function that reports, under a name, on the frames of the next so many seconds."""
    watch, height = _Stopwatch(), robot.window.height()
    robot.window.installEventFilter(watch)

    def time_frames(name: str, seconds: float) -> None:
        watch.frames, watch.ticks = [], []
        let_run(seconds)
        gaps = [
            b - a for (a, early), (b, late) in pairwise(watch.ticks) if late > early and b - a < 0.5
        ]
        report(f"{height}p {name}: frames a second", len(gaps) / sum(gaps), "", at_least=60)
        report("  median frame", median(watch.frames), "ms")
        report(
            "  99% of frames within",
            quantiles(watch.frames, n=100)[-1],
            "ms",
            at_most=8 if height == 1080 else 16,
        )

    with patch.object(Timeline, "tick", lambda timeline: watch.tick(timeline)):
        yield time_frames


def _measure(robot: Robot) -> None:
    exhibit = robot.exhibit

    def scene(name: str, game: GameScreen[Any, Any], button: str | None, seconds: float) -> None:
        """With no `button` to set it going, the game's stand-in plays."""
        exhibit.screens.push(game)
        let_run(1.5)
        if button:
            robot.click(button)
        else:
            game.match.set_auto(True)
        time_frames(name, seconds)
        exhibit.screens.pop()

    with timing_frames(robot) as time_frames:
        for sides in (6, 6, 6), (11, 9, 1):
            settings = DiceSettings("Ada", 740051, sides, "rainbow", "sky")
            scene(f"dice {sides}", DiceScreen(exhibit, settings), "Auto", 25)
        scene("cipher wheel", DiceScreen(exhibit, settings), "To the end", 17)
        scene("rooms", RoomsScreen(exhibit, RoomsSettings(10, 42)), "Auto", 35)
        scene("treasure", TreasureScreen(exhibit, TreasureSettings(7, 12)), None, 45)
        scene("bullseye", BullseyeScreen(exhibit, KNOWN, Party()), None, 45)


def run() -> None:
    for size in FULL_HD, ULTRA_HD:
        in_window(_measure, size)
