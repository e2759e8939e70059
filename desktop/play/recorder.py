"""Writes one game into the log: its start, how far it got, and its end."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, cast

from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup


class Origin(StrEnum):
    VISITOR = auto()
    REPLAY = auto()  # of a seed that was known beforehand
    STAFF = auto()
    DEMO = auto()


class Result(NamedTuple):
    won: bool
    score: float | None = None  # higher is better
    hinted: bool = False
    variant: str = ""  # what else makes scores differ, such as the opponent


class Recorder:
    def __init__(self, exhibit: Exhibit, setup: Setup, seed: int, origin: Origin) -> None:
        self._log, self._clock = exhibit.store.visits, exhibit.pace.clock
        self._started, self._steps = self._clock.now(), 0
        self._game: int | None = None
        if origin is not Origin.DEMO:
            self._game = self._log.start(
                setup.kind, seed, setup.sides, setup.size, origin=cast(Any, origin.value)
            )

    def progress(self, steps: int) -> None:
        self._steps = steps
        if self._game is not None:
            self._log.progress(self._game, steps, self._seconds())

    def finish(self, result: Result) -> None:
        if self._game is not None:
            self._log.finish(
                self._game,
                result.won,
                self._steps,
                self._seconds(),
                score=result.score,
                hinted=result.hinted,
                variant=result.variant,
            )

    def leave(self) -> None:
        if self._game is not None:
            self._log.abandon(self._game, self._steps, self._seconds())

    def _seconds(self) -> float:
        return self._clock.now() - self._started
