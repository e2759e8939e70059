"""Exact odds of whole games between two ways to play."""

from dataclasses import dataclass

import numpy as np

from engine.bullseye.rounds import Habit
from engine.bullseye.solver import Solution, Style, positions_after, transitions

_MOST = 0.9


@dataclass(frozen=True, slots=True)
class BullseyeOdds:
    """The leader is that of round 1. Nine games in ten are over by round `rounds_90`."""

    leader_wins: float
    mean_rounds: float
    rounds_90: int


def bullseye_odds(
    solution: Solution, leader: Habit | None = None, follower: Habit | None = None
) -> BullseyeOdds:
    """A player with no habit is the Oracle."""
    first, second = _style(solution, leader), _style(solution, follower)
    after = positions_after(solution.letters, solution.round.misses)
    odd_goes_on, odd_wins = transitions(solution.round, after, first, second)
    even_goes_on, even_losses = transitions(solution.round, after, second, first)
    even_wins = 1 - even_goes_on.sum(axis=1) - even_losses

    # One chain over the positions of odd rounds, then those of even rounds.
    never = np.zeros_like(odd_goes_on)
    goes_on = np.block([[never, odd_goes_on], [even_goes_on, never]])
    playing = np.eye(1, len(goes_on))[0]
    visits = np.linalg.solve((np.identity(len(goes_on)) - goes_on).T, playing)
    rounds = 0
    while playing.sum() > 1 - _MOST:
        playing, rounds = playing @ goes_on, rounds + 1
    return BullseyeOdds(float(visits @ np.append(odd_wins, even_wins)), float(visits.sum()), rounds)


def usual_choices(solution: Solution) -> tuple[list[int], list[list[int]]]:
    """How many dice the Oracle most often throws again in round 1, by its first throw's miss.

    First as the leader; then as the follower, by the leader's miss.
    """
    opening = solution.position(0, 0)
    [leading] = solution.round.dice_thrown(solution.after_leader[:, [opening]])
    following = solution.round.dice_thrown(1 - solution.after_both[opening])
    return leading.argmax(axis=-1).tolist(), following.argmax(axis=-1).tolist()


def _style(solution: Solution, habit: Habit | None) -> Style:
    if habit is None:
        return solution.best
    misses = solution.round.play_habit(habit)[:, None]
    leading = np.broadcast_to(misses, solution.best.leading.shape)
    return Style(leading, leading[:, :, None])
