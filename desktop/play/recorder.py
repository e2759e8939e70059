"""Writes one game into the log: its start, how far it got, and its end."""

from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from desktop.play.exhibit import Exhibit
from desktop.store.rows import Player
from desktop.store.settings import Setup

STAFF_ACTIVITY = "staff"


class Origin(StrEnum):
    VISITOR = auto()
    REPLAY = auto()  # of a seed that was known beforehand
    STAFF = auto()
    DEMO = auto()


_LOGGED_AS: dict[Origin, Player] = {
    Origin.VISITOR: "visitor",
    Origin.REPLAY: "replay",
    Origin.STAFF: "staff",
}


class Result(NamedTuple):
    won: bool
    score: float | None = None  # higher is better
    hinted: bool = False
    variant: str = ""  # what else makes scores differ, such as the opponent


def is_staff_in(exhibit: Exhibit) -> bool:
    return any(screen.activity == STAFF_ACTIVITY for screen in exhibit.screens.pile)


class Recorder(QObject):
    """A game's time ends at the last press or the last step shown, whichever is later."""

    def __init__(
        self, screen: QObject, exhibit: Exhibit, setup: Setup, seed: int, origin: Origin
    ) -> None:
        super().__init__(screen)
        self._log, self._clock = exhibit.store.visits, exhibit.pace.clock
        self._started, self._seconds, self._steps = self._clock.now(), 0.0, 0
        self._game: int | None = None
        if player := _LOGGED_AS.get(origin):
            player = "staff" if is_staff_in(exhibit) else player
            self._game = self._log.start(setup.kind, seed, setup.sides, setup.size, player)
        exhibit.used.connect(self._count_until_now)

    def progress(self, steps: int) -> None:
        self._steps = steps
        self._count_until_now()
        if self._game:
            self._log.progress(self._game, steps, self._seconds)

    def finish(self, result: Result) -> None:
        self._count_until_now()
        if self._game:
            self._log.finish(
                self._game, steps=self._steps, seconds=self._seconds, **result._asdict()
            )

    def leave(self) -> None:
        if self._game:
            self._log.abandon(self._game, self._steps, self._seconds)

    def _count_until_now(self) -> None:
        self._seconds = self._clock.now() - self._started
