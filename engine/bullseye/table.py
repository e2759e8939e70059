"""All that the players can see, and the rules that decide a round."""

from dataclasses import dataclass
from itertools import combinations

type Dice = tuple[int, ...]
type Pair = tuple[int, int]
"""One number for each seat."""
type Choice = tuple[int, ...]
"""The places of the dice to throw, rising from 0."""

SEATS = (0, 1)
KEEP: Choice = ()
THROW_ALL: Choice = (0, 1, 2)
CHOICES: tuple[Choice, ...] = tuple(
    places for count in range(4) for places in combinations(THROW_ALL, count)
)
"""The fewest dice first."""


@dataclass(frozen=True, slots=True)
class Table:
    """Dice not yet thrown in this round are empty. `turn` is None between rounds."""

    round: int = 0
    held: Pair = (0, 0)
    mediator: Dice = ()
    hands: tuple[Dice, Dice] = ((), ())
    turn: int | None = None

    @property
    def leader(self) -> int:
        return leader_of(self.round)

    @property
    def target(self) -> int:
        return sum(self.mediator)

    def miss(self, seat: int) -> int:
        """How far a seat's sum is from the target."""
        return abs(sum(self.hands[seat]) - self.target)


def leader_of(round_number: int) -> int:
    return (round_number - 1) % len(SEATS)


def other(seat: int) -> int:
    return 1 - seat


def move_letters(held: int, miss: int, other_miss: int) -> int:
    """The letters that a player holds after a round."""
    if miss > other_miss:
        return held + 1
    return max(0, held - 1) if miss == 0 else held


def kept_sum(dice: Dice, choice: Choice) -> int:
    return sum(face for place, face in enumerate(dice) if place not in choice)


def landings(sides: tuple[int, ...], dice: Dice, choice: Choice) -> dict[int, float]:
    """The chance of each sum that a choice can lead to."""
    chances = {kept_sum(dice, choice): 1.0}
    for count in (sides[place] for place in choice):
        spread: dict[int, float] = {}
        for total, chance in chances.items():
            for landed in range(total + 1, total + count + 1):
                spread[landed] = spread.get(landed, 0.0) + chance / count
        chances = spread
    return chances
