"""Finds where to click in an installed app, by opening the same screens here, unseen."""

import os
from collections.abc import Iterator

from desktop.app import application, assemble
from desktop.selftest.robot import Robot
from desktop.store.store import Store
from desktop.ui.button import Button

PIN = "2468"


def places(names: list[str], size: tuple[int, int], *, locked: bool) -> Iterator[tuple[int, int]]:
    """Of each button in turn, from home. The last is not pressed here, so it may do anything."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    window = assemble(Store(None))
    window.exhibit.store.pin.set(PIN)
    window.exhibit.save(volume=0)
    window.exhibit.locked = locked
    window.resize(*size)
    window.show()
    robot = Robot(window)
    for left, name in zip(reversed(range(len(names))), names, strict=True):
        button = _when_ready(robot, name)
        place = robot.centre(button)
        yield place.x(), place.y()
        if left:
            robot.press(button)
    window.screens.close_all()
    window.deleteLater()
    robot.breathe()


def _when_ready(robot: Robot, name: str) -> Button:
    def found() -> list[Button]:
        return [
            it for it in robot.visible(Button) if it.accessibleName() == name and it.isEnabled()
        ]

    robot.wait(found)
    return found()[0]
