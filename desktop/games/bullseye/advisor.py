"""One set-up's solution, for the Oracle, the hint and the review."""

from functools import cached_property
from typing import TYPE_CHECKING

from engine.bullseye.game import State
from engine.bullseye.players import oracle
from engine.bullseye.table import Choice
from engine.dice.settings import Sides

if TYPE_CHECKING:
    from engine.bullseye.solver import Solution


class Advisor:
    def __init__(self, sides: Sides, letters: int) -> None:
        self._sides, self._letters = sides, letters

    @cached_property
    def solution(self) -> Solution:
        """Loads NumPy, so ask in a `Job` first."""
        from engine.bullseye.solver import solve

        return solve(self._sides, self._letters)

    def best(self, state: State) -> Choice:
        return oracle(self.solution, state)
