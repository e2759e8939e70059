"""What the scene shows at one instant. The choreography makes it, and the painters draw it."""

from typing import NamedTuple

from engine.bullseye.table import KEEP, Choice, Dice, Table

type Both[T] = tuple[T, T]


class Arrow(NamedTuple):
    """A seat's sum on the line. Each share goes from 0 to 1."""

    total: int
    flown: float = 1
    measured: float = 1  # how much of the way to the target is drawn
    cheered: float = 0  # of a bullseye's celebration


class Spread(NamedTuple):
    """Where a seat's sum could land."""

    seat: int
    chances: dict[int, float]


class Range(NamedTuple):
    """The number line, and all that stands on it."""

    target: int | None = None
    planted: float = 1  # the target drops onto the line
    arrows: Both[Arrow | None] = (None, None)
    spread: Spread | None = None
    farther: int | None = None  # the seat whose distance costs a letter


class Hand(NamedTuple):
    """The dice in one tray. While `seconds` runs, those at the `thrown` places tumble."""

    dice: Dice = ()
    thrown: Choice = KEEP
    seconds: float | None = None
    picked: Choice = KEEP
    counted: bool = True  # the sum is shown
    kept: bool = False  # the choice to keep them all is being shown

    @property
    def total(self) -> int | None:
        return sum(self.dice) if self.dice and self.counted and self.seconds is None else None


class Letter(NamedTuple):
    """A tile on its way. `share` is 0 on the number line, and 1 in its slot."""

    seat: int
    slot: int
    share: float


class Sight(NamedTuple):
    range: Range
    mediator: Hand
    hands: Both[Hand]
    held: Both[int]
    turn: int | None  # the seat that is lit
    letters: tuple[Letter, ...] = ()


def at_rest(table: Table) -> Sight:
    first, second = (Arrow(sum(dice)) if dice else None for dice in table.hands)
    return Sight(
        Range(table.target or None, arrows=(first, second)),
        Hand(table.mediator),
        (Hand(table.hands[0]), Hand(table.hands[1])),
        table.held,
        table.turn,
    )


def with_seat[T](both: Both[T], seat: int, value: T) -> Both[T]:
    return (value, both[1]) if seat == 0 else (both[0], value)
