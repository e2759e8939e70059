"""Every dice game that a set-up can give, one for each seed."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from math import sqrt
from operator import iadd

import numpy as np

from engine.arrays import Chances, Counts, Flags, Tallies, Words
from engine.dice.events import Player
from engine.dice.rules import has_lost, roll_dice
from engine.dice.settings import Sides
from engine.dice.tables import OUTCOMES, tabulate_moves, tabulate_outcomes
from engine.fields import SEEDS
from engine.progress import Progress
from engine.ranking import rank
from engine.rng import Stream
from engine.sweep import sweep


class DiceOrder(Enum):
    LONGEST = auto()
    SHORTEST = auto()
    COMEBACK = auto()


@dataclass(frozen=True, slots=True)
class DiceFind:
    seed: int
    loser: Player
    rounds: int
    comeback: int


@dataclass(frozen=True, slots=True, eq=False)
class DiceCensus:
    """The arrays follow `seeds`. A comeback is the most letters the winner was ever behind by."""

    seeds: range
    rounds: Counts
    visitor_lost: Flags
    comeback: Counts

    @property
    def total_rounds(self) -> int:
        return int(self.rounds.sum())

    @property
    def mean_rounds(self) -> float:
        return self.total_rounds / len(self.seeds)

    @property
    def longest_rounds(self) -> int:
        return int(self.rounds.max())

    @property
    def longest_seed(self) -> int:
        return self.seeds[self.rounds.argmax()]

    @property
    def lengths(self) -> Chances:
        """`lengths[n]` is the share of games with exactly n rounds."""
        return np.bincount(self.rounds) / len(self.seeds)

    @property
    def visitor_losses(self) -> int:
        return int(np.count_nonzero(self.visitor_lost))

    @property
    def split_errors(self) -> float:
        """Standard errors from an even split; positive when the visitor loses more."""
        return (2 * self.visitor_losses - len(self.seeds)) / sqrt(len(self.seeds))

    def find(self, loser: Player | None, order: DiceOrder, limit: int) -> list[DiceFind]:
        scores = self.comeback if order is DiceOrder.COMEBACK else self.rounds
        wanted = loser is None or self.visitor_lost == (loser is Player.VISITOR)
        return [
            DiceFind(
                self.seeds[place],
                Player.VISITOR if self.visitor_lost[place] else Player.COMPUTER,
                int(self.rounds[place]),
                int(self.comeback[place]),
            )
            for place in rank(scores, wanted, limit, lowest=order is DiceOrder.SHORTEST)
        ]


def dice_census(
    sides: Sides, letters: int, progress: Progress | None = None, seeds: range = SEEDS
) -> DiceCensus:
    sums = sum(sides) + 1
    outcomes = tabulate_outcomes(np.arange(sums)).astype(np.int32)
    next_states, first_ending = _tabulate_states(letters)

    def play_round(generators: Stream[Words], tallies: Tallies) -> Flags:
        state, rounds = tallies
        mediator, visitor, computer = (reduce(iadd, roll_dice(generators, sides)) for _ in range(3))
        outcome = outcomes.take((mediator * sums + visitor) * sums + computer, mode="clip")
        next_states.take(state * OUTCOMES + outcome, mode="clip", out=state)
        rounds += 1
        ended: Flags = state >= first_ending
        return ended

    state, rounds = sweep(play_round, (0, 0), seeds, progress)
    comeback, visitor_lost = np.divmod((state - first_ending).astype(np.uint8), 2)
    return DiceCensus(seeds, rounds.astype(np.uint16), visitor_lost == 1, comeback)


def _tabulate_states(letters: int) -> tuple[Tallies, int]:
    """The next state by state and outcome, and the first state that is an ending.

    In play, a state numbers the furthest each player has been behind and the letters each holds.
    An ending numbers the comeback and whether the visitor lost.
    """
    shape, first_ending = (letters,) * 4, letters**4
    visitor, computer = tabulate_moves(letters)
    so_far = np.arange(letters)
    visitor_behind = np.maximum(so_far.reshape(-1, 1, 1, 1, 1), visitor - computer)
    computer_behind = np.maximum(so_far.reshape(-1, 1, 1, 1), computer - visitor)
    states = np.select(
        (has_lost(visitor, letters), has_lost(computer, letters)),
        (first_ending + 2 * computer_behind + 1, first_ending + 2 * visitor_behind),
        np.ravel_multi_index((visitor_behind, computer_behind, visitor, computer), shape, "clip"),
    )
    return states.astype(np.int32), first_ending
