"""The rules of a round."""

from typing import TYPE_CHECKING, overload

from engine.dice.settings import Sides
from engine.rng import Stream

if TYPE_CHECKING:
    from engine.arrays import Flags, Indices, Words


def roll_dice[N: (int, Words)](generator: Stream[N], sides: Sides) -> tuple[N, ...]:
    return tuple(generator.get_random_number(1, count) for count in sides)


@overload
def compare(own: int, other: int, mediator: int) -> tuple[bool, bool]: ...
@overload
def compare(own: Indices, other: Indices, mediator: Indices) -> tuple[Flags, Flags]: ...
def compare(
    own: int | Indices, other: int | Indices, mediator: int | Indices
) -> tuple[bool | Flags, bool | Flags]:
    """Whether a sum takes a letter, and whether it is over the mediator's."""
    return own < other, own > mediator


def move_letters(held: int, takes: bool, over_mediator: bool) -> tuple[int, bool]:
    """The letters held after a round, and whether one went back. Taking comes first."""
    held += takes
    gives_back = over_mediator and held > 0
    return held - gives_back, gives_back


@overload
def has_lost(held: int, letters: int) -> bool: ...
@overload
def has_lost(held: Indices, letters: int) -> Flags: ...
def has_lost(held: int | Indices, letters: int) -> bool | Flags:
    """Asked at the end of a round."""
    return held == letters
