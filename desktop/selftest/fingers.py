"""Fingers on a make-believe touch screen."""

from functools import cache

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget


@cache
def _touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


class Fingers:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.down: dict[int, QPoint] = {}

    def tap(self, point: QPoint) -> None:
        free = max(self.down, default=0) + 1
        self.press(free, point)
        self.release(free)

    def press(self, finger: int, point: QPoint) -> None:
        self.down[finger] = point
        self._others_resting(finger).press(finger, point).commit()

    def move(self, finger: int, point: QPoint) -> None:
        self.down[finger] = point
        self._others_resting(finger).move(finger, point).commit()

    def release(self, finger: int) -> None:
        self._others_resting(finger).release(finger, self.down.pop(finger)).commit()

    def _others_resting(self, finger: int) -> QTest.QTouchEventSequence:
        """A touch screen reports every contact each time."""
        self._event = QTest.touchEvent(self._window.windowHandle(), _touch_screen(), False)
        for other in self.down.keys() - {finger}:
            self._event.stationary(other)
        return self._event
