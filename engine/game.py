"""What every game is: a frozen state, its legal choices, and a step to the next state."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

type Policy[State, Choice] = Callable[[State], Choice]
"""Makes one of a state's legal choices, from what a player could see of it."""


class Rules[State, Choice, Event](Protocol):
    """Each game's `game` module is one. Its `start(settings)` gives the first state."""

    def choices(self, state: State, /) -> Sequence[Choice]:
        """None once the game is over. A game of pure luck has one."""

    def mover(self, state: State, /) -> int:
        """Which seat chooses, from 0."""

    def apply(self, state: State, choice: Choice, /) -> tuple[State, tuple[Event, ...]]:
        """What follows from a legal choice. The last event of a game is its ending."""


class IllegalChoice(ValueError):
    pass


def play_out[State, Choice, Event](
    rules: Rules[State, Choice, Event], state: State, *seats: Policy[State, Choice]
) -> Iterator[Event]:
    """Every event from here to the end. A game of pure luck needs no seats."""
    while choices := rules.choices(state):
        choice = seats[rules.mover(state)](state) if seats else choices[0]
        state, events = rules.apply(state, choice)
        yield from events
