"""The Foal and the Oracle. Each looks only at the table."""

from typing import TYPE_CHECKING

from engine.analysis import TOLERANCE
from engine.bullseye.game import State, choices, mover
from engine.bullseye.table import KEEP, THROW_ALL, Choice, Dice
from engine.bullseye.values import WinningChances

if TYPE_CHECKING:
    from engine.bullseye.solver import Solution


def foal_habit(dice: Dice, target: int) -> Choice:
    return KEEP if abs(sum(dice) - target) <= 1 else THROW_ALL


def never_again(dice: Dice, target: int) -> Choice:
    return KEEP


def foal(state: State) -> Choice:
    table = state.table
    return THROW_ALL if table.turn is None else foal_habit(table.hands[table.turn], table.target)


def choice_values(solution: Solution, state: State) -> dict[Choice, float]:
    """The mover's chance of winning after each choice."""
    chances = WinningChances(solution, mover(state))
    return {choice: chances.choice_value(state, choice) for choice in choices(state)}


def oracle(solution: Solution, state: State) -> Choice:
    """The best choice; among equals, that with the fewest dice."""
    values = choice_values(solution, state)
    best = max(values.values())
    return next(choice for choice, value in values.items() if value >= best - TOLERANCE)
