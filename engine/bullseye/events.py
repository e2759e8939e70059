"""What happens in a game of Bullseye. Each event holds the table before it and after it."""

from dataclasses import dataclass

from engine.bullseye.table import SEATS, Choice, Table
from engine.cipher import Working


@dataclass(frozen=True, slots=True)
class Change:
    before: Table
    after: Table


@dataclass(frozen=True, slots=True)
class TargetSet(Change):
    """A round begins: the table is cleared, and the Mediator throws."""


@dataclass(frozen=True, slots=True)
class DiceThrown(Change):
    """A player's first throw of the round."""

    seat: int


@dataclass(frozen=True, slots=True)
class ChoiceMade(Change):
    """A player threw the chosen dice again, or kept them all."""

    seat: int
    choice: Choice


@dataclass(frozen=True, slots=True)
class RoundSettled(Change):
    @property
    def taker(self) -> int | None:
        return next((seat for seat in SEATS if self._gain(seat) > 0), None)

    @property
    def givers(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self._gain(seat) < 0)

    def _gain(self, seat: int) -> int:
        return self.after.held[seat] - self.before.held[seat]


@dataclass(frozen=True, slots=True)
class GameLost(Change):
    loser: int
    working: Working


type BullseyeEvent = TargetSet | DiceThrown | ChoiceMade | RoundSettled | GameLost
