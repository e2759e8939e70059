"""WCAG's general and red flash thresholds, on the frames of each game and its ending."""

from collections import deque
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from desktop.games import catalog
from desktop.play.recorder import Origin
from desktop.selftest.robot import Robot
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window

type Plane = NDArray[np.float32]

FRAMES_A_SECOND = 25
_MOST_SWINGS = 6  # three flashes, each up and down, within a second
_FIELD = 1 / 3  # ten degrees of sight, as a share of the screen's width and height
_PLAY_SECONDS, _ENDING_SECONDS = 20, 15
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
_REDNESS = np.array([1, -1, -1], np.float32)
_LINEAR = np.array(
    [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.arange(256) / 255],
    np.float32,
)


def linear_colours(image: QImage) -> Plane:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return _LINEAR[pixels[..., :3]]


class Swings:
    """Counts, for each pixel, the opposing changes of at least `step` in the last second."""

    def __init__(self, step: float) -> None:
        self._step = step
        self._recent: deque[NDArray[np.bool_]] = deque(maxlen=FRAMES_A_SECOND)
        self.worst = 0.0
        """The largest share of a field of sight that has flashed too often."""

    def add(self, level: Plane) -> None:
        if not self._recent:
            self._low, self._high, self._way = level, level, np.zeros(level.shape, np.int8)
        rose = (self._way <= 0) & (level - self._low >= self._step)
        fell = (self._way >= 0) & (self._high - level >= self._step)
        self._way[rose], self._way[fell] = 1, -1
        self._low = np.where(fell, level, np.minimum(self._low, level))
        self._high = np.where(rose, level, np.maximum(self._high, level))
        self._recent.append(rose | fell)
        flashing = np.sum(np.array(self._recent), axis=0, dtype=np.uint8) > _MOST_SWINGS
        if flashing.any():
            self.worst = max(self.worst, _densest(flashing))


def _densest(marked: NDArray[np.bool_]) -> float:
    high, wide = (round(side * _FIELD) for side in marked.shape)
    sums = np.pad(marked.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    fields = sums[high:, wide:] - sums[:-high, wide:] - sums[high:, :-wide] + sums[:-high, :-wide]
    return float(fields.max() / (high * wide))


def _watch(robot: Robot, seconds: int, light: Swings, red: Swings) -> None:
    for _ in range(seconds * FRAMES_A_SECOND):
        robot.pass_time(1 / FRAMES_A_SECOND)
        colours = linear_colours(robot.window.grab().toImage())[::2, ::2]
        light.add(colours @ LUMINANCE)
        red.add(np.maximum(0, colours @ _REDNESS))


def _measure(kind: str, robot: Robot) -> None:
    robot.clock.set_speed(0)
    robot.exhibit.chance.seed(1)
    light, red = Swings(0.1), Swings(20 / 320)
    game = catalog.launcher(kind).quick_play(robot.exhibit)
    game.origin = Origin.DEMO
    robot.exhibit.screens.push(game)
    robot.settle()
    game.match.set_auto(True)
    _watch(robot, _PLAY_SECONDS, light, red)
    game.dealer.skip()
    _watch(robot, _ENDING_SECONDS, light, red)
    report(f"{kind}: area with over three flashes a second", 100 * light.worst, "%", at_most=25)
    report("  in red", 100 * red.worst, "%", at_most=25)


def run() -> None:
    for kind in catalog.KINDS:
        in_window(partial(_measure, kind), "512x384")
