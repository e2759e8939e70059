"""Best play, by policy iteration over the letters that the leader and the follower hold."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from engine.arrays import Chances, Indices
from engine.bullseye.rounds import Round
from engine.bullseye.table import move_letters
from engine.dice.settings import Sides

_SETTLED = 1e-13


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """A way to play, as the chance of each miss.

    `leading` is indexed by target, position and miss, and `following` by target, position, the
    leader's miss and one's own. A position numbers the leader's letters and the follower's.
    """

    leading: Chances
    following: Chances


@dataclass(frozen=True, slots=True, eq=False)
class Solution:
    """The chance that a round's leader wins the game, under best play.

    It is given before the round, by position; after the leader's turn, by target, position and
    miss; and after both turns, by position and both misses.
    """

    round: Round
    letters: int
    best: Style
    before_round: Chances
    after_leader: Chances
    after_both: Chances

    def position(self, leader_holds: int, follower_holds: int) -> int:
        return leader_holds * self.letters + follower_holds


def solve(sides: Sides, letters: int) -> Solution:
    """Finds the best round for the values so far, then the exact values of playing so."""
    one_round = Round(sides)
    after = positions_after(letters, one_round.misses)
    leader_lacks, follower_lacks = letters - np.indices((letters, letters)).reshape(2, -1)
    values = leader_lacks / (leader_lacks + follower_lacks)
    while True:
        # Whoever leads this round follows in the next.
        after_both = np.append(1 - values, (1.0, 0.0))[after]
        following = one_round.play_best(1 - after_both.reshape(-1, one_round.misses))
        following = following.reshape(-1, *after.shape)
        after_leader = (following * after_both).sum(axis=-1)
        best = Style(one_round.play_best(after_leader), following)
        goes_on, wins = transitions(one_round, after, best, best)
        improved = np.linalg.solve(np.identity(len(wins)) + goes_on, wins + goes_on.sum(axis=1))
        if np.abs(improved - values).max() < _SETTLED:
            return Solution(one_round, letters, best, values, after_leader, after_both)
        values = improved


def positions_after(letters: int, misses: int) -> Indices:
    """The next position, by position and both misses.

    After the last position come two more: the leader has won, and the leader has lost.
    """
    won, lost = letters**2, letters**2 + 1
    moved = np.array(
        [move_letters(*case) for case in product(range(letters), range(misses), range(misses))]
    ).reshape(letters, misses, misses)
    leader, follower = moved[:, None], moved.mT[None, :]
    after = np.select(
        (follower == letters, leader == letters), (won, lost), follower * letters + leader
    )
    return after.reshape(-1, misses, misses)


def transitions(
    one_round: Round, after: Indices, leader: Style, follower: Style
) -> tuple[Chances, Chances]:
    """From each position: the chance of each next one, and of the leader winning at once."""
    misses = np.tensordot(
        one_round.target_chances, leader.leading[..., None] * follower.following, axes=1
    )
    positions = len(after)
    step = np.zeros((positions, positions + 2))
    np.add.at(step, (np.arange(positions)[:, None, None], after), misses)
    return step[:, :positions], step[:, positions]
