"""A game in progress: the only object outside the engine that holds a game's state."""

from collections.abc import Sequence
from typing import Final, cast

from PySide6.QtCore import QObject, Signal

from engine.game import Policy, Rules

VISITOR: Final = None

type Seat[State, Choice] = Policy[State, Choice] | None
"""A policy, or `VISITOR`."""


class Match[State, Choice, Step, End](QObject):
    """On Auto, `stand_in` plays the visitors' seats. A game of pure luck needs none."""

    moved = Signal(object)
    """A tuple of Steps, which are decided but not yet shown."""
    seats_changed = Signal()

    def __init__(
        self,
        parent: QObject,
        rules: Rules[State, Choice, Step | End],
        state: State,
        seats: Sequence[Seat[State, Choice]] = (VISITOR,),
        stand_in: Policy[State, Choice] | None = None,
    ) -> None:
        super().__init__(parent)
        self._rules, self.state, self._seats = rules, state, seats
        self._stand_in = stand_in or self._first_choice
        self.auto = False
        self.ending: End | None = None

    @property
    def choices(self) -> Sequence[Choice]:
        return self._rules.choices(self.state)

    @property
    def waits_for_visitor(self) -> bool:
        return bool(self.choices) and not self.auto and self._seat is VISITOR

    def set_auto(self, on: bool) -> None:
        self.auto = on
        self.seats_changed.emit()

    def choose(self, choice: Choice) -> None:
        self.moved.emit(tuple(self._apply(choice)))

    def play_on(self) -> None:
        """One choice, by the policy whose turn it is or by the stand-in."""
        self.choose(self._policy_choice())

    def play_out(self) -> None:
        steps: list[Step] = []
        while self.choices:
            steps += self._apply(self._policy_choice())
        self.moved.emit(tuple(steps))

    @property
    def _seat(self) -> Seat[State, Choice]:
        return self._seats[self._rules.mover(self.state)]

    def _policy_choice(self) -> Choice:
        return (self._seat or self._stand_in)(self.state)

    def _first_choice(self, state: State) -> Choice:
        return self._rules.choices(state)[0]

    def _apply(self, choice: Choice) -> Sequence[Step]:
        self.state, events = self._rules.apply(self.state, choice)
        if not self.choices:
            events, self.ending = events[:-1], cast(End, events[-1])
        return cast(Sequence[Step], events)
