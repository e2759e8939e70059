"""What The numbers needs to know about a game. Each game's `study.py` has one `STUDY`."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from desktop.play.charts.figure import Figure
from desktop.play.charts.thousand import Thousand
from desktop.store.settings import Setup
from desktop.ui.phrases import Text, tr
from engine.progress import Progress

if TYPE_CHECKING:
    from desktop.play.exhibit import Exhibit
    from desktop.ui.wizard import Page

OUTCOMES: dict[bool | None, Text] = {
    None: tr("Any ending"),
    True: tr("You win"),
    False: tr("You lose"),
}


class Topic(NamedTuple):
    """One page with one chart. Its functions run on a worker thread, so they may be slow."""

    tab: Text  # a word or two
    figure: Callable[[Setup], Figure]
    compared: Callable[[Setup, Setup], Figure] | None = None  # the same, beside a second set-up


class SetupPages(NamedTuple):
    pages: Sequence[Page]
    answer: Callable[[], Setup]  # called once every page is complete


class Find(NamedTuple):
    seed: int
    won: bool
    detail: Text
    figures: tuple[int, ...]  # under `Seeds.find_columns`


class Census(Protocol):
    def figures(self) -> list[Figure]:
        """All games over the ideal ones, and the gap between the two."""

    def find(self, won: bool | None, order: Enum, limit: int) -> list[Find]: ...


class Seeds(NamedTuple):
    """Where the seed decides all, every possible game can be played and ranked."""

    census: Callable[[Setup, Progress], Census]  # runs on a worker thread
    orders: Mapping[Enum, Text]
    find_columns: Sequence[Text]


class Study(NamedTuple):
    start: Setup  # shown first to teachers, and to visitors unless there is a `quick`
    describe: Callable[[Setup], Text]  # "3×3×3, 7 letters"
    topics: Sequence[Topic]  # for visitors: two or three, in everyday words
    further: Sequence[Topic] = ()  # one step further in, for teachers
    # The wizard pages that change the set-up, filled in with the present one.
    ask: Callable[[Exhibit, Setup], SetupPages] | None = None
    # The chance to win and the mean steps, where luck alone decides them and they are exact.
    expect: Callable[[Setup], tuple[float, float] | None] = lambda _: None
    seeds: Seeds | None = None
    thousand: Thousand | None = None  # the first page of a game of luck
    quick: Setup | None = None  # what a visitor is likely to have played

    @property
    def all_topics(self) -> list[Topic]:
        return [*self.topics, *self.further]

    def figures(self, setup: Setup, other: Setup | None = None) -> list[Figure]:
        """One for each of `all_topics`."""
        return [
            topic.compared(setup, other) if other and topic.compared else topic.figure(setup)
            for topic in self.all_topics
        ]
