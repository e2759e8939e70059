"""What several parts of the tour do."""

from collections.abc import Iterator

from desktop.play.screen import GameScreen
from desktop.selftest.robot import Robot
from desktop.ui.entry import Entry

type Stops = Iterator[str]


def step(robot: Robot, button: str, times: int = 1) -> None:
    playback = robot.on(GameScreen).playback
    for _ in range(times):
        robot.click(button)
        playback.skip()


def finish(robot: Robot) -> None:
    robot.wait(lambda: not robot.screen.is_playing() and robot.screen.bar.isEnabled())


def fill(robot: Robot, text: str) -> None:
    robot.visible(Entry)[0].field.setText(text)
