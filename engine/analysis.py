"""Was it luck or skill? A game, choice by choice, measured against best play.

Exactly: result - starting value = luck - own costs + the opponent's costs.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from engine.game import Rules

# Choices closer than this differ by rounding alone.
TOLERANCE = 1e-12


class Values[State, Choice](Protocol):
    """What one seat can expect under best play: its chance of winning, or its mean gold."""

    def starting_value(self) -> float:
        """Before anything is thrown or revealed, even what the first state shows."""

    def value(self, state: State, /) -> float:
        """Of any state. That of a finished game is its result."""

    def choice_value(self, state: State, choice: Choice, /) -> float:
        """Once the choice is made, and before the throw or reveal that follows it."""


@dataclass(frozen=True, slots=True)
class Move[State, Choice]:
    """A choice takes the value from `before` to `chosen`, and luck takes it on to `after`.

    `own` is false for the opponent's moves. `best` is `choice` itself if that cost nothing.
    """

    state: State
    own: bool
    choice: Choice
    best: Choice
    before: float
    chosen: float
    after: float
    forced: bool = False  # there was no other choice

    @property
    def cost(self) -> float:
        """To whoever made the choice."""
        return abs(self.before - self.chosen) if self.choice != self.best else 0.0

    @property
    def luck(self) -> float:
        return self.after - self.chosen


@dataclass(frozen=True, slots=True)
class Analysis[State, Choice]:
    """One seat's view. `opening_value` is that of the first state, which luck has already dealt."""

    starting_value: float
    opening_value: float
    moves: tuple[Move[State, Choice], ...]

    @property
    def result(self) -> float:
        return self.moves[-1].after if self.moves else self.opening_value

    @property
    def luck(self) -> float:
        return self.opening_value - self.starting_value + sum(move.luck for move in self.moves)

    @property
    def own_cost(self) -> float:
        return sum(move.cost for move in self.moves if move.own)

    @property
    def opponent_cost(self) -> float:
        return sum(move.cost for move in self.moves if not move.own)

    @property
    def costliest(self) -> Move[State, Choice] | None:
        """The seat's own worst choice, or None if it played perfectly."""
        mistakes = (move for move in self.moves if move.own and move.cost)
        return max(mistakes, key=lambda move: move.cost, default=None)


def analyse[State, Choice, Event](
    rules: Rules[State, Choice, Event],
    values: Values[State, Choice],
    state: State,
    choices: Iterable[Choice],
    seat: int = 0,
) -> Analysis[State, Choice]:
    """Replays every seat's `choices` from the first state. `values` must be those of `seat`."""
    opening_value = values.value(state)
    moves = []
    for choice in choices:
        own = rules.mover(state) == seat
        worth = {option: values.choice_value(state, option) for option in rules.choices(state)}
        before = max(worth.values()) if own else min(worth.values())
        equals = [option for option in worth if abs(worth[option] - before) <= TOLERANCE]
        best = choice if choice in equals else equals[0]
        following, _ = rules.apply(state, choice)
        chosen, after = worth[choice], values.value(following)
        moves.append(Move(state, own, choice, best, before, chosen, after, len(worth) == 1))
        state = following
    return Analysis(values.starting_value(), opening_value, tuple(moves))
