"""What any moment of a game is worth to a seat, read from a solution."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.bullseye.game import State, choices
from engine.bullseye.table import Choice, Table, landings, leader_of, other

if TYPE_CHECKING:
    from engine.bullseye.solver import Solution


@dataclass(frozen=True, slots=True)
class WinningChances:
    """One seat's chance of winning under best play: the `Values` of `engine.analysis`."""

    solution: Solution
    seat: int

    def starting_value(self) -> float:
        return self._between_rounds(Table())

    def value(self, state: State) -> float:
        table = state.table
        if table.turn is None:
            return self._between_rounds(table)
        best = max if table.turn == self.seat else min
        return best(self.choice_value(state, choice) for choice in choices(state))

    def choice_value(self, state: State, choice: Choice) -> float:
        table, solution = state.table, self.solution
        if table.turn is None:
            return self._between_rounds(table)
        position = self._position(table, table.leader)
        if table.turn == table.leader:
            by_miss = solution.after_leader[solution.round.file(table.target), position]
        else:
            by_miss = solution.after_both[position, table.miss(table.leader)]
        sums = landings(solution.round.sides, table.hands[table.turn], choice)
        leader_wins = sum(
            chance * by_miss[abs(total - table.target)] for total, chance in sums.items()
        )
        return self._own(leader_wins, table.leader)

    def _between_rounds(self, table: Table) -> float:
        if self.solution.letters in table.held:
            return float(table.held[self.seat] < self.solution.letters)
        leader = leader_of(table.round + 1)
        return self._own(self.solution.before_round[self._position(table, leader)], leader)

    def _position(self, table: Table, leader: int) -> int:
        return self.solution.position(table.held[leader], table.held[other(leader)])

    def _own(self, leader_wins: float, leader: int) -> float:
        return float(leader_wins if leader == self.seat else 1 - leader_wins)
