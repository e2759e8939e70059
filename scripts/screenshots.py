"""Renders every screen at every supported size: python -m scripts.screenshots FOLDER"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from desktop.app import application, assemble
from desktop.selftest.clock import FastClock
from desktop.selftest.robot import Robot
from desktop.store.store import Store
from scripts.tour import tour

SHAPES = (
    "1024x768",
    "1366x768",
    "1920x1080",
    "3840x2160",
    "1080x1920",
    "1920x1080@1.5",
    "3840x2160@2",
)


def open_window(width: int, height: int) -> Robot:
    application()
    window = assemble(Store(None), FastClock(1))
    window.resize(width, height)
    window.show()
    window.exhibit.save(volume=0)
    return Robot(window)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shape", help="only this one, such as 1920x1080@1.5")
    parser.add_argument("--language", default="en")
    parser.add_argument("--text", type=float, default=1, help="1, 1.5 or 2")
    parser.add_argument("--part", nargs="*", default=[], help="only these parts of the tour")
    parser.add_argument("--high-contrast", action="store_true")
    options = parser.parse_args()
    if not options.shape:  # Qt fixes its scaling when it starts
        for shape in SHAPES:
            command = [sys.executable, "-m", "scripts.screenshots", *sys.argv[1:], "--shape", shape]
            subprocess.run(command, check=True)
        return
    size, _, scaling = options.shape.partition("@")
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR=scaling or "1")
    robot = open_window(*(round(int(side) / float(scaling or 1)) for side in size.split("x")))
    window, exhibit, folder = robot.window, robot.exhibit, options.folder / options.shape
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(tour(robot, *options.part)):
        exhibit.text_scale, exhibit.high_contrast = options.text, options.high_contrast
        exhibit.speak(options.language)
        robot.breathe()
        robot.settle()
        robot.wait(lambda: not window.screens.is_fading)
        window.grab().save(
            str(folder / f"{number:02}-{name.lower().replace(' ', '-')}.png"), quality=80
        )
        exhibit.speak("en")
        robot.breathe()


if __name__ == "__main__":
    main()
