"""Keeps a match and its playback in step: a policy moves only once the last move has been seen."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop.play.match import Match
from desktop.play.playback import Playback
from desktop.ui.clock import Alarm

_LAST_REST_SECONDS = 2.2
_READING_SECONDS = 2.5  # without the animation, taking a step in takes this much longer


class Dealer(QObject):
    turn_changed = Signal()
    """`asks_visitor` may be different."""
    decided = Signal()
    """The last step has been shown."""
    ended = Signal()
    """Time for the ending's own scene."""

    def __init__(self, match: Match[Any, Any, Any, Any], playback: Playback[Any]) -> None:
        super().__init__(match)
        self._match, self._playback = match, playback
        self.over = self._watched = False
        self._rest = Alarm(self, playback.pace.clock, self.go_on)
        match.moved.connect(self._show)
        match.seats_changed.connect(self._reseat)
        playback.caught_up.connect(self._catch_up)

    @property
    def busy(self) -> bool:
        return self._playback.running or self._rest.isActive()

    @property
    def asks_visitor(self) -> bool:
        return self._match.waits_for_visitor and not self._playback.running

    def go_on(self) -> None:
        """What a tap does. It never makes a real choice for a visitor."""
        self._rest.stop()
        match = self._match
        if self._playback.running:
            self._playback.hurry()
        elif not match.choices:
            self._end()
        elif not match.waits_for_visitor or len(match.choices) == 1:
            match.play_on()

    def skip(self) -> None:
        """To the end, with the stand-in making what choices are left."""
        if self._match.choices:
            self._match.play_out()
        self._playback.skip()
        self._end()

    def set_watched(self, watched: bool) -> None:
        """Nothing goes on while another screen covers the game."""
        self._watched = watched
        self._playback.skip()
        self._plan()

    def _show(self, steps: tuple[Any, ...]) -> None:
        self._rest.stop()
        self._playback.add(steps)
        self.turn_changed.emit()

    def _reseat(self) -> None:
        self._rest.stop()
        if self._match.auto and not self._playback.running:
            self.go_on()
        else:
            self._plan()
        self.turn_changed.emit()

    def _catch_up(self) -> None:
        if not self._match.choices:
            self.decided.emit()
        self._plan()
        self.turn_changed.emit()

    def _plan(self) -> None:
        self._rest.stop()
        playback = self._playback
        if self._watched and not (self.over or playback.running or self._match.waits_for_visitor):
            seconds = playback.script.rest if self._match.choices else _LAST_REST_SECONDS
            self._rest.set(seconds + (_READING_SECONDS if playback.pace.reduced else 0))

    def _end(self) -> None:
        self._rest.stop()
        if not self.over:
            self.over = True
            self.ended.emit()
