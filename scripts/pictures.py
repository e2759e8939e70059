"""Renders the README's pictures: python -m scripts.pictures"""

import os
from pathlib import Path

from PIL import Image

from desktop.games.dice.choreography import script
from desktop.games.dice.screen import DiceScreen
from desktop.play.playback import Moment
from desktop.selftest.robot import Robot
from engine.dice.events import RoundPlayed
from engine.dice.game import play
from engine.dice.settings import DiceSettings
from scripts.screenshots import open_window
from scripts.tour import tour

_FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_STILLS = "home", "rooms-monster", "dice-ending", "numbers-rooms-run"
_FRAME_MS = 40


def _photograph(robot: Robot) -> Image.Image:
    robot.breathe()
    image = robot.window.grab().toImage()
    return Image.frombytes("RGB", (image.width(), image.height()), image.bits(), "raw", "BGRX")


def _film_a_throw(robot: Robot) -> None:
    settings = DiceSettings("Ada", 25, (4, 6, 10), "cloud", "sky")
    robot.clock.set_speed(1000)  # no fade
    robot.exhibit.screens.push(game := DiceScreen(robot.exhibit, settings))
    *before, filmed = [event for event in play(settings) if isinstance(event, RoundPlayed)][:4]
    robot.settle()
    frames = []
    for milliseconds in range(0, round(1000 * script(filmed).seconds) + 1200, _FRAME_MS):
        game.table.present(Moment(before, filmed, milliseconds / 1000))
        frames.append(_photograph(robot))
    frames[0].save(_FOLDER / "throw.webp", append_images=frames[1:], duration=_FRAME_MS, quality=70)


def main() -> None:
    os.environ.update(QT_QPA_PLATFORM="offscreen")
    robot = open_window(1280, 720)
    _FOLDER.mkdir(exist_ok=True)
    _film_a_throw(robot)
    for name in tour(robot):
        if name in _STILLS:
            _photograph(robot).save(_FOLDER / f"{name.split('-')[0]}.webp", quality=90)


if __name__ == "__main__":
    main()
