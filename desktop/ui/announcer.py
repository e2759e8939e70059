"""Hands texts to a screen reader so that none is lost."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from desktop.ui.motion import timer
from desktop.ui.phrases import Text, sentences

_APART_MS = 150  # Orca drops an announcement that comes within 100 ms of the last


class _Announcer(QObject):
    """Speaks once the focus has settled, since a move cuts speech off. What waits goes as one."""

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._waiting: list[tuple[QWidget, Text]] = []
        self._quiet = QDeadlineTimer(0)
        self._due = timer(self, self._speak, once=True)

    def add(self, widget: QWidget, text: Text) -> None:
        self._waiting.append((widget, text))
        if not self._due.isActive():
            self._due.start(self._quiet.remainingTime())

    def _speak(self) -> None:
        alive = [(widget, str(text)) for widget, text in self._waiting if isValid(widget)]
        self._waiting.clear()
        if alive:
            message = str(sentences(*dict.fromkeys(text for _, text in alive)))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(alive[-1][0], message))
            self._quiet.setRemainingTime(_APART_MS)


@cache
def announcer() -> _Announcer:
    return _Announcer()
