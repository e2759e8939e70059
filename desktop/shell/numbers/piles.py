"""A thousand real games, sorted into piles by the step at which each ended."""

from itertools import count
from random import Random
from typing import NamedTuple

from desktop.play.charts.figure import Figure, Series, Shape, bulk
from desktop.play.charts.thousand import GAMES, Outcome, Results, Thousand
from desktop.store.settings import Setup
from desktop.ui.phrases import Text, number, tr
from engine.fields import SEEDS
from engine.progress import Progress

_RARE = 0.01  # the share of games so long that they may share the last pile


class Pile(NamedTuple):
    name: Text
    games: list[int]  # their places in `Piles.outcomes`, from the bottom up
    expected: float  # how many, by the exact odds


class Piles(NamedTuple):
    seeds: list[int]
    outcomes: list[Outcome]
    piles: list[Pile]
    chance: float
    chance_text: Text

    @property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)


def seeds_around(seed: int, chance: Random) -> range:
    """A thousand evenly spaced seeds, of which this is one."""
    widest = len(SEEDS) // GAMES
    step = chance.randint(widest // 2, widest)
    room_below, room_above = (seed - SEEDS[0]) // step, (SEEDS[-1] - seed) // step
    below = chance.randint(max(0, GAMES - 1 - room_above), min(GAMES - 1, room_below))
    return range(seed - below * step, seed + (GAMES - below) * step, step)


def play_piles(
    thousand: Thousand, setup: Setup, seeds: range, first: int, progress: Progress
) -> Piles:
    """The game of seed `first` leads the others."""
    results = thousand.play(setup, seeds, progress)
    order = sorted(range(len(seeds)), key=lambda at: seeds[at] != first)
    outcomes = [results.outcomes[at] for at in order]
    last_step = setup.size if thousand.goal else None
    width, piles = _empty_piles(results, thousand.most_piles, last_step)
    last_pile = len(piles) - 1
    if thousand.goal:
        piles.append(Pile(thousand.goal, [], GAMES * results.chance))
    for game, (steps, won) in enumerate(outcomes):
        place = -1 if won and thousand.goal else min((steps - 1) // width, last_pile)
        piles[place].games.append(game)
    return Piles([seeds[at] for at in order], outcomes, piles, results.chance, results.chance_text)


def _empty_piles(results: Results, most: int, last_step: int | None) -> tuple[int, list[Pile]]:
    """How many steps share a pile, and the piles. The last takes all the longer games."""
    exact = results.exact
    steps = last_step if last_step and last_step <= most else bulk(exact, rare=_RARE)
    round_widths = (factor * 10**power for power in count() for factor in (1, 2, 3, 5))
    width = next(width for width in round_widths if width * most >= steps)
    piles = []
    for before in range(0, steps, width):
        last = before + width if before + width < steps else last_step
        piles.append(Pile(_span(before + 1, last), [], GAMES * sum(exact[before:last])))
    return width, piles


def _span(first: int, last: int | None) -> Text:
    if last is None:
        return tr("{first}+", first=first)
    return number(first) if first == last else tr("{first}–{last}", first=first, last=last)


def piles_figure(piles: Piles, thousand: Thousand) -> Figure:
    """The same as a chart, for a screen reader and for export."""
    sentence = tr("Gold shows the exact odds. Chance to win: {chance}", chance=piles.chance_text)
    return Figure(
        "thousand",
        tr("A thousand games"),
        sentence,
        thousand.steps,
        tr("Games"),
        [pile.name for pile in piles.piles],
        [
            Series(tr("Games"), [len(pile.games) for pile in piles.piles]),
            Series(tr("Exact odds"), [pile.expected for pile in piles.piles], Shape.LINE),
        ],
        shares=False,
    )
