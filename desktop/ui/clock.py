"""The one source of time. Tests and the self-test hand in a clock of their own."""

import math
from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer


class Clock:
    def now(self) -> float:
        """Seconds from some moment in the past."""
        return perf_counter()

    def nap_ms(self, seconds: float) -> int:
        """How long a timer may sleep before it asks whether so many seconds have passed."""
        return math.ceil(1000 * seconds)


class Alarm(QTimer):
    """Calls `ring` once, when the clock says that the time has come."""

    def __init__(self, parent: QObject, clock: Clock, ring: Callable[[], object]) -> None:
        super().__init__(parent)
        self._clock, self._ring, self._due = clock, ring, 0.0
        self.setSingleShot(True)
        self.setTimerType(Qt.TimerType.PreciseTimer)
        self.timeout.connect(self._wake)

    def set(self, seconds: float) -> None:
        self._due = self._clock.now() + seconds
        self.start(self._clock.nap_ms(seconds))

    def _wake(self) -> None:
        if (left := self._due - self._clock.now()) > 0:
            self.start(self._clock.nap_ms(left))
        else:
            self._ring()
