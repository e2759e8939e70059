"""Shows a game's steps in time, one after another."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.ui.motion import Pace, Timeline


class Script(NamedTuple):
    """How long a step takes to show, when its sounds come, and the pause before a policy moves."""

    seconds: float
    cues: tuple[tuple[float, str], ...] = ()
    rest: float = 0.9


class Moment[Step](NamedTuple):
    """All that a scene may draw from. Before the first step, `step` is None."""

    past: Sequence[Step] = ()
    step: Step | None = None
    seconds: float = 0


class Playback[Step](QObject):
    advanced = Signal(object)
    """A Moment."""
    shown = Signal(object)
    """A tuple of Steps whose outcomes are now on screen."""
    caught_up = Signal()
    cued = Signal(str)

    def __init__(self, parent: QObject, script: Callable[[Step], Script], pace: Pace) -> None:
        super().__init__(parent)
        self._script, self.pace = script, pace
        self.steps: list[Step] = []
        """Those shown so far."""
        self.moment: Moment[Step] = Moment()
        self.script = Script(0)
        self._waiting = deque[Step]()
        self._cues: list[tuple[float, str]] = []
        self._timeline = Timeline(self, pace)
        self._timeline.advanced.connect(self._advance)
        self._timeline.finished.connect(self._land)

    @property
    def running(self) -> bool:
        return self._timeline.running

    def add(self, steps: Sequence[Step]) -> None:
        self._waiting += steps
        if not self.running:
            self._begin()

    def hurry(self) -> None:
        """Ends the running step at once, in silence."""
        self._cues = []
        self._timeline.finish()

    def skip(self) -> None:
        """Shows the outcome of every step that is still to come."""
        if self.running:
            self._timeline.cancel()
            self._leap(cues=())

    def _all_unseen(self) -> tuple[Step, ...]:
        assert self.moment.step is not None
        return self.moment.step, *self._waiting

    def _leap(self, cues: Sequence[tuple[float, str]]) -> None:
        steps = self._all_unseen()
        self._waiting.clear()
        self._turn_to((*self.steps, *steps[:-1]), steps[-1])
        self._cues = list(cues)
        self._advance(self.script.seconds)
        self._show(steps)

    def _turn_to(self, past: Sequence[Step], step: Step) -> None:
        self.moment, self.script = Moment(past, step), self._script(step)

    def _begin(self) -> None:
        if not self._waiting:
            self.caught_up.emit()
            return
        self._turn_to(tuple(self.steps), self._waiting.popleft())
        self._cues = list(self.script.cues)
        if self.pace.reduced:
            self._leap(self._script(self._all_unseen()[-1]).cues[-1:])
        else:
            self._timeline.play(self.script.seconds)

    def _advance(self, seconds: float) -> None:
        self.moment = self.moment._replace(seconds=seconds)
        self.advanced.emit(self.moment)
        while self._cues and self._cues[0][0] <= seconds:
            self.cued.emit(self._cues.pop(0)[1])

    def _land(self) -> None:
        assert self.moment.step is not None
        self._show((self.moment.step,))

    def _show(self, steps: tuple[Step, ...]) -> None:
        self.steps += steps
        self.shown.emit(steps)
        self._begin()
