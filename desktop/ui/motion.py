"""The time within an animation, and curves to shape it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from desktop.ui.clock import Clock

SMOOTH_FRAME_MS = 16


@dataclass
class Pace:
    clock: Clock
    frame_ms: int = SMOOTH_FRAME_MS
    reduced: bool = False


def timer(
    parent: QObject, slot: Callable[[], object], ms: int = 0, *, once: bool = False
) -> QTimer:
    made = QTimer(parent)
    made.setInterval(ms)
    made.setSingleShot(once)
    made.timeout.connect(slot)
    return made


class Timeline(QObject):
    """Counts seconds up to a length. Views draw a moment from its time alone."""

    advanced = Signal(float)
    finished = Signal()

    def __init__(self, parent: QObject, pace: Pace) -> None:
        super().__init__(parent)
        self.pace = pace
        self.now = self.length = self._last_tick = 0.0
        self._timer = timer(self, self.tick)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def play(self, length: float, start: float = 0) -> None:
        self.now, self.length, self._last_tick = start, length, self.pace.clock.now()
        self._timer.start(self.pace.clock.nap_ms(self.pace.frame_ms / 1000))
        if self.pace.reduced:
            self.finish()
        else:
            self.advanced.emit(start)

    def finish(self) -> None:
        if self.running:
            self._timer.stop()
            self.now = self.length
            self.advanced.emit(self.now)
            self.finished.emit()

    def cancel(self) -> None:
        self._timer.stop()

    def tick(self) -> None:
        moment = self.pace.clock.now()
        self.now += moment - self._last_tick
        self._last_tick = moment
        if self.now >= self.length or self.pace.reduced:
            self.finish()
        else:
            self.advanced.emit(self.now)


type Span = tuple[float, float]


def through(now: float, span: Span) -> float:
    """How far `now` is through a span of seconds: 0 before it, 1 after."""
    start, end = span
    return min(1.0, max(0.0, (now - start) / (end - start)))


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - min(1, share)) ** 2


def arc(share: float) -> float:
    """Up to 1 and down again, as a thrown thing goes."""
    return 4 * share * (1 - share)


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
