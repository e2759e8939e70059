"""A message locked with a short key, and somebody's attempt to open it with one dial a letter."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random
from typing import Self

from engine.cipher import ALPHABET, cipher, decipher

MOST_DIALS = 3

VEIL = "·"
"""Stands for a letter that is not to be shown."""

type Allows = Callable[[str], bool]

_KEY_LETTERS = ALPHABET[3:-2]  # none so near A that a dial starts almost right
_TRIES = 200


class Hint(IntEnum):
    """How much has been given away about one dial."""

    NONE = 0
    LETTER = 1  # one symbol of the message
    KEY = 2  # where the dial belongs
    TURNED = 3  # it was turned there


@dataclass(frozen=True, slots=True)
class Puzzle:
    message: str
    key: str

    @property
    def code(self) -> str:
        return cipher(self.message, self.key).result

    @property
    def solution(self) -> tuple[int, ...]:
        return tuple(map(ALPHABET.index, self.key))

    def places(self, dial: int) -> range:
        """The places in the message that this dial changes."""
        return range(dial, len(self.message), len(self.key))

    def shares(self, dial: int) -> list[float]:
        """How common each symbol of the alphabet is in this dial's part of the code."""
        counts = Counter(self.code[dial :: len(self.key)])
        return [counts[symbol] / counts.total() for symbol in ALPHABET]

    def commonest_place(self, dial: int) -> int:
        """Where the symbol under this dial's tallest bar first stands."""
        counts = Counter(self.message[dial :: len(self.key)])
        return max(self.places(dial), key=lambda place: counts[self.message[place]])


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle: Puzzle
    turns: tuple[int, ...]
    hints: tuple[Hint, ...]

    @classmethod
    def start(cls, puzzle: Puzzle) -> Self:
        dials = len(puzzle.key)
        return cls(puzzle, (0,) * dials, (Hint.NONE,) * dials)

    @property
    def key(self) -> str:
        return "".join(ALPHABET[turn] for turn in self.turns)

    @property
    def reading(self) -> str:
        return decipher(self.puzzle.code, self.key).result

    @property
    def wrong_dials(self) -> list[int]:
        return [dial for dial, turn in enumerate(self.puzzle.solution) if turn != self.turns[dial]]

    @property
    def solved(self) -> bool:
        return not self.wrong_dials

    def turned(self, dial: int, turn: int) -> Self:
        return replace(self, turns=_with(self.turns, dial, turn % len(ALPHABET)))

    def hinted(self) -> Self:
        """One step more about the first dial that is wrong."""
        dial = self.wrong_dials[0]
        hint = Hint(min(self.hints[dial] + 1, Hint.TURNED))
        attempt = replace(self, hints=_with(self.hints, dial, hint))
        return attempt.turned(dial, self.puzzle.solution[dial]) if hint is Hint.TURNED else attempt


def _with[T](values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def lock(message: str, dials: int, chance: Random, allows: Allows) -> Puzzle:
    """With different letters as its key, and neither a key nor a code that `allows` refuses."""
    for _ in range(_TRIES):
        puzzle = Puzzle(message, "".join(chance.sample(_KEY_LETTERS, dials)))
        if allows(puzzle.key) and allows(puzzle.code):
            return puzzle
    raise LookupError("every key is blocked")


def overlap(shares: Sequence[float], usual: Sequence[float], turn: int) -> float:
    """How much of a dial's bars, slid back by `turn`, lies within the usual ones: 0 to 1."""
    slid = (*shares[turn:], *shares[:turn])
    return sum(map(min, slid, usual, strict=True))


def veiled(text: str, allows: Allows) -> str:
    """The text with the shortest runs of words that `allows` refuses hidden, letter for letter."""
    words = text.split(" ")
    for length in range(1, len(words) + 1):
        if allows(" ".join(words)):
            break
        for start in range(len(words) - length + 1):
            run = words[start : start + length]
            if not allows(" ".join(run)):
                words[start : start + length] = [VEIL * len(word) for word in run]
    return " ".join(words)


def veiled_rows(text: str, across: int, allows: Allows) -> str:
    """Veiled for reading in rows of `across`, whose breaks may cut a word or make a new one."""

    def checked_if_cut(word: re.Match[str]) -> str:
        is_cut = word.start() // across != (word.end() - 1) // across
        return veiled(word[0], allows) if is_cut else word[0]

    text = re.sub(r"\S+", checked_if_cut, text)
    return "".join(veiled(text[at : at + across], allows) for at in range(0, len(text), across))
