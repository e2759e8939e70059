"""Finds where to click in an installed app, by going through the same screens here, unseen."""

import os
import sys

from PySide6.QtWidgets import QWidget

from desktop.app import application, assemble
from desktop.selftest.clock import FastClock
from desktop.selftest.robot import Robot
from desktop.shell.window import Window
from desktop.store.store import Store

PIN = "2468"
A_GAME = "HorseDiceCipher: Quick play", "Roll the dice", "To the end"


class _Scout(Robot):
    """Notes where it presses, on More too."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.places: list[tuple[int, int]] = []

    def press(self, widget: QWidget) -> None:
        self.note(widget)
        super().press(widget)

    def note(self, widget: QWidget) -> None:
        place = self.centre(widget)
        self.places.append((place.x(), place.y()))


def places(*names: str, size: tuple[int, int], locked: bool = False) -> list[tuple[int, int]]:
    """The clicks that press these buttons, from home. The last is not pressed here."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    window = assemble(Store(None), FastClock(25))
    window.exhibit.store.pin.set(PIN)
    window.exhibit.save(volume=0)
    window.exhibit.locked = locked
    window.resize(*size)
    window.show()
    scout = _Scout(window)
    scout.breathe()
    scout.click(*names[:-1])
    scout.note(scout.button(names[-1]))
    window.screens.close_all()
    window.deleteLater()
    scout.breathe()
    return scout.places


if __name__ == "__main__":
    for x, y in places(*A_GAME, size=(int(sys.argv[1]), int(sys.argv[2]))):
        print(x, y)
