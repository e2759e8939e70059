"""The hand at a puzzle: it shows that a dial moves, and then what each hint is about."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop.play.review.pointer import Pointer, Tip
from desktop.shell.workshop.dial import Dial
from desktop.ui.box import Box
from desktop.ui.clock import Alarm
from desktop.ui.motion import Pace, Timeline, arc, ease, through
from desktop.ui.panel import box_within

_SWAYING, _REPEAT, _RETURN = (1.4, 4.0), 6.0, 1.5  # seconds
_GRIP, _SWAY = 6, 4  # places: where the hand takes hold, and how far it pulls
_REACH = 220  # of the hand, around what it points at

type Target = Callable[[], Box]


class Guide(QObject):
    def __init__(self, bench: QWidget, pace: Pace, dials: list[Dial]) -> None:
        super().__init__(bench)
        self._bench, self._dials = bench, dials
        self.pointer = Pointer(bench, pace)
        self._target: Target | None = self._grip
        self._swaying = Timeline(self, pace)
        self._swaying.advanced.connect(self._sway)
        self._next = Alarm(self, pace.clock, self._point)
        for dial in dials:
            dial.sliderPressed.connect(self._withdraw)
            dial.settled.connect(self._come_back)
        self._point()

    def point_at(self, target: Target | None) -> None:
        """Ends the showing of how a dial moves. `target` is in the bench's units."""
        self._withdraw()
        self._target = target
        self._point()

    def wait_with(self, target: Target | None) -> None:
        """A dial is moving: the hand keeps away until it has rested."""
        self._withdraw()
        self._target = target

    def _withdraw(self) -> None:
        if self._swaying.running:
            self._swaying.cancel()
            if not self._dials[0].isSliderDown():
                self._dials[0].sway(0)
        self._next.stop()
        self.pointer.dismiss()

    def _come_back(self) -> None:
        self._next.set(_RETURN)

    def _point(self) -> None:
        if self._target:
            self.pointer.teach([Tip("", self._target)])
        if self._target == self._grip:
            self._swaying.play(_SWAYING[1])
            if not self._swaying.pace.reduced:
                self._next.set(_REPEAT)

    def _grip(self) -> Box:
        dial = self._dials[0]
        return box_within(self._bench, dial, dial.handle(_GRIP))

    def _sway(self, now: float) -> None:
        if share := through(now, _SWAYING):
            self.pointer.damage(self._grip().inset(-_REACH))
            self._dials[0].sway(-_SWAY * ease(arc(share)))
            self.pointer.damage(self._grip().inset(-_REACH))
