"""What the research room needs to know about a game."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from desktop.play.charts.figure import Figure
from desktop.store.settings import Setup
from desktop.ui.phrases import Text, tr
from engine.progress import Progress

OUTCOMES: dict[bool | None, Text] = {
    None: tr("Any ending"),
    True: tr("You win"),
    False: tr("You lose"),
}


class Find(NamedTuple):
    seed: int
    won: bool
    detail: Text
    figures: tuple[int, ...]  # under `Study.find_columns`


class Census(Protocol):
    def figures(self) -> list[Figure]: ...
    def find(self, won: bool | None, order: Enum, limit: int) -> list[Find]: ...


class Study(NamedTuple):
    name: Text
    icon: str
    start: Setup
    tabs: Sequence[Text]
    figures: Callable[
        [Setup, Setup | None], list[Figure]
    ]  # one a tab; the second set-up to compare
    census: Callable[[Setup, Progress], Census]
    orders: Mapping[Enum, Text]
    find_columns: Sequence[Text]
    describe: Callable[[Setup], Text]
    expect: Callable[[Setup], tuple[float, float] | None]  # the chance to win, and the mean steps
