"""Exact odds with ideal dice: a Markov chain over the letters that both players hold."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from engine.arrays import Chances
from engine.dice.rules import has_lost
from engine.dice.settings import Sides
from engine.dice.tables import OUTCOME_SHAPE, OUTCOMES, tabulate_moves, tabulate_outcomes

_TAIL = 1e-12


@dataclass(frozen=True, slots=True, eq=False)
class DiceOdds:
    """`lengths[n]` is the chance of exactly n rounds, until less than 1e-12 is left.

    `visitor_loses[v][c]` is the chance from v letters against the computer's c.
    `take` and `give_back` are a round's chances to be under the other player, over the mediator.
    """

    sums: dict[int, float]
    take: float
    give_back: float
    lengths: Chances
    mean_rounds: float
    median_rounds: int
    rounds_90: int
    rounds_99: int
    visitor_loses: Chances


def dice_odds(sides: Sides, letters: int) -> DiceOdds:
    chances = reduce(np.convolve, (np.full(count, 1 / count) for count in sides))
    sums = np.arange(len(sides), sum(sides) + 1)
    joint = reduce(np.multiply.outer, [chances] * 3)
    outcomes = np.bincount(tabulate_outcomes(sums).ravel(), joint.ravel(), OUTCOMES)
    answers = outcomes.reshape(OUTCOME_SHAPE)

    goes_on, visitor_loses, computer_loses = _transitions(outcomes, letters)
    visits = np.linalg.inv(np.identity(len(goes_on)) - goes_on)
    lengths = _lengths(goes_on, visitor_loses + computer_loses)
    # A share that is met exactly must not be missed by a rounding error.
    median, most, nearly_all = np.searchsorted(lengths.cumsum() + _TAIL, (0.5, 0.9, 0.99)).tolist()
    return DiceOdds(
        sums=dict(zip(sums.tolist(), chances.tolist(), strict=True)),
        take=float(answers[1].sum()),
        give_back=float(answers[:, 1].sum()),
        lengths=lengths,
        mean_rounds=float(visits[0].sum()),
        median_rounds=median,
        rounds_90=most,
        rounds_99=nearly_all,
        visitor_loses=(visits @ visitor_loses).reshape(letters, letters),
    )


def _transitions(outcomes: Chances, letters: int) -> tuple[Chances, Chances, Chances]:
    """From each position: the chance of each next one, and of either player losing at once."""
    visitor, computer = (after.reshape(-1, OUTCOMES) for after in tabulate_moves(letters))
    positions = len(visitor)
    step = np.zeros((positions, letters + 1, letters + 1))
    np.add.at(step, (np.arange(positions)[:, None], visitor, computer), outcomes)
    lost = has_lost(np.arange(letters + 1), letters)
    goes_on = step[:, ~lost][:, :, ~lost].reshape(positions, positions)
    return goes_on, step[:, lost].sum(axis=(1, 2)), step[:, :, lost].sum(axis=(1, 2))


def _lengths(goes_on: Chances, ends: Chances) -> Chances:
    """Row n holds the positions after n rounds; each pass doubles the number of rows."""
    playing, leap = np.eye(1, len(goes_on)), goes_on
    while playing[-1].sum() > _TAIL:
        playing, leap = np.vstack((playing, playing @ leap)), leap @ leap
    return np.append(0.0, playing[playing.sum(axis=1) > _TAIL] @ ends)
