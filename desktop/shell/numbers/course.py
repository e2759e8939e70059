"""When each of the thousand games runs and drops, and where it comes to rest."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import count
from random import Random

from desktop.play.charts.thousand import GAMES
from desktop.shell.numbers.piles import Pile, Piles
from desktop.ui.box import Box

_GAMES_A_SECOND = 125
_SLOW_START = 2.4  # seconds by which the first few games lead, so that each can be followed
_SLOW_GAMES = 5
_CROSSING = 2.0  # seconds, for the whole track
FALL = 0.6

STARTS = tuple(
    game / _GAMES_A_SECOND + _SLOW_START * (1 - math.exp(-game / _SLOW_GAMES))
    for game in range(GAMES)
)
ALL_LANDED = STARTS[-1] + _CROSSING + FALL
CURVE = ALL_LANDED + 0.2, ALL_LANDED + 1.6
LENGTH = CURVE[1]

_GOAL_WIDTH = 0.24  # of the track, at the least: the winners' pile is often the largest by far
_PILE_WIDTH = 0.92  # of its stretch of track
_LARGEST_TOKEN = 30


class Timetable:
    """All who are bound for one pile take equally long, so they land in the order they set out."""

    def __init__(self, piles: Piles, has_goal: bool) -> None:
        self.shares = _shares(len(piles.piles), has_goal)
        self.drops = [0.0] * GAMES
        self._landings = []
        for pile, (start, end) in zip(piles.piles, self.shares, strict=True):
            run = _CROSSING * (0.1 + 0.9 * (start + end) / 2)
            for game in pile.games:
                self.drops[game] = STARTS[game] + run
            self._landings.append([self.drops[game] + FALL for game in pile.games])
        wins, losses = (
            sorted(
                drop
                for drop, game in zip(self.drops, piles.outcomes, strict=True)
                if game.won is won
            )
            for won in (True, False)
        )
        self._ends = wins, losses

    def under_way(self, now: float) -> range:
        """The games that may be running or falling."""
        return range(bisect_right(STARTS, now - _CROSSING - FALL), bisect_right(STARTS, now))

    def landed(self, now: float) -> list[int]:
        """How many lie on each pile."""
        return [bisect_right(times, now) for times in self._landings]

    def score(self, now: float) -> tuple[int, int]:
        """Games won and lost so far."""
        wins, losses = self._ends
        return bisect_right(wins, now), bisect_right(losses, now)


def _shares(piles: int, has_goal: bool) -> list[tuple[float, float]]:
    """Where the stretch of track over each pile starts and ends, from 0 to 1."""
    last = max(_GOAL_WIDTH, 1 / piles) if has_goal else 1 / piles
    each = (1 - last) / (piles - 1)
    return [(at * each, (at + 1) * each) for at in range(piles - 1)] + [(1 - last, 1)]


class Stacking:
    """Tokens as large as lets every pile fit `field`, each a whole number of `pixel`s wide."""

    def __init__(self, piles: Sequence[Pile], columns: Sequence[Box], pixel: float) -> None:
        self.columns = columns
        for self.token in (pixel * n for n in count(int(_LARGEST_TOKEN / pixel), -1)):
            self.across = [max(1, int(box.w * _PILE_WIDTH / self.token)) for box in columns]
            tallest = (max(len(pile.games), pile.expected) for pile in piles)
            fits = all(
                self.level(at, games) - self.token >= columns[at].y
                for at, games in enumerate(tallest)
            )
            if fits or self.token <= pixel:
                break

    def level(self, pile: int, games: float) -> float:
        """How high up so many games reach."""
        return self.columns[pile].bottom - games / self.across[pile] * self.token

    def rows(self, pile: int, count: int) -> Box:
        """What so many whole rows cover."""
        column, width, height = (
            self.columns[pile],
            self.across[pile] * self.token,
            count * self.token,
        )
        return Box(column.cx - width / 2, column.bottom - height, width, height)

    def slots(self, pile: int, games: int) -> list[Box]:
        """From the bottom up. Higher rows fill in no order, or runners would bunch."""
        across, decoration = self.across[pile], Random(pile)
        slots = []
        for row in range(math.ceil(games / across)):
            first = self.rows(pile, row + 1)._replace(w=self.token, h=self.token)
            order = decoration.sample(range(across), across) if row else range(across)
            slots += [first.moved(along * self.token, 0) for along in order]
        return slots[:games]
