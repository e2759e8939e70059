"""Renders the README's pictures: python -m scripts.pictures"""

import os
from pathlib import Path

from PIL import Image

from desktop.games.bullseye.check import KNOWN, begin, choose
from desktop.games.bullseye.party import Party
from desktop.selftest.robot import Robot
from scripts.screenshots import open_window
from scripts.tour import tour

_FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_STILLS = {
    "home": "home",
    "treasure-start": "treasure",
    "review": "review",
    "rooms-monster": "rooms",
    "code-bars": "code",
    "numbers-rooms-piles": "numbers",
}
_FRAME_MS = 40


def _photograph(robot: Robot) -> Image.Image:
    robot.breathe()
    image = robot.window.grab().toImage()
    return Image.frombytes("RGB", (image.width(), image.height()), image.bits(), "raw", "BGRX")


def _film_a_choice(robot: Robot) -> None:
    """A visitor picks up a die, sees where the sum could land, and hits the target."""
    robot.clock.set_speed(1000)
    game = begin(robot, KNOWN, Party())
    for picked in (), (0,), ():
        choose(robot, picked)
    robot.clock.set_speed(0)
    frames = []

    def film(seconds: float) -> None:
        for _ in range(round(1000 * seconds / _FRAME_MS)):
            robot.pass_time(_FRAME_MS / 1000)
            frames.append(_photograph(robot))

    film(1.2)
    robot.press(game.view.board.places[0].dice[2])
    film(2)
    robot.click("Throw again")
    film(5)
    frames[0].save(
        _FOLDER / "choice.webp", append_images=frames[1:], duration=_FRAME_MS, quality=70
    )


def main() -> None:
    os.environ.update(QT_QPA_PLATFORM="offscreen")
    robot = open_window(1280, 720)
    _FOLDER.mkdir(exist_ok=True)
    for name in tour(robot, "shell", "treasure", "rooms", "workshop", "numbers"):
        if name in _STILLS:
            robot.wait(lambda: not robot.window.screens.is_fading)
            _photograph(robot).save(_FOLDER / f"{_STILLS[name]}.webp", quality=90)
    robot.window.go_home()
    robot.click("Bullseye: Quick play")
    _film_a_choice(robot)


if __name__ == "__main__":
    main()
