"""glibc's srand and rand, so that a seed gives the C program's game on every system.

The arithmetic suits one number and an array of them alike.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from engine.arrays import Wide, Words

type Place = tuple[int, ...]
"""Where a generator stands, as a value that a frozen state can hold."""

_LAG = 31


def spread_seed[N: (int, Wide)](seed: N) -> Iterator[N]:
    for _ in range(_LAG):
        yield seed
        seed = seed * 16807 % (2**31 - 1)


def pick[N: (int, Words)](draw: N, low: int, high: int) -> N:
    count = high - low + 1
    return draw - draw // count * count + low  # on arrays, five times as fast as %


class Stream[N: (int, Words)]:
    def __init__(self, spread: Iterable[N]) -> None:
        self._recent: deque[N] = deque(spread)
        self._recent.rotate(-3)
        for _ in range(310):
            self._advance()

    def rand(self) -> N:
        self._advance()
        return self._recent[-1] >> 1

    def get_random_number(self, low: int, high: int) -> N:
        return pick(self.rand(), low, high)

    def _advance(self) -> None:
        """The sum is to wrap at 32 bits, as an array of words does by itself."""
        self._recent[0] += self._recent[-3]
        self._recent.rotate(-1)


class Generator(Stream[int]):
    def __init__(self, seed: int) -> None:
        super().__init__(spread_seed(seed))

    @classmethod
    def resume(cls, place: Place) -> Self:
        generator = cls.__new__(cls)
        generator._recent = deque(place)
        return generator

    @property
    def place(self) -> Place:
        return tuple(self._recent)

    def _advance(self) -> None:
        super()._advance()
        self._recent[-1] &= 0xFFFFFFFF
