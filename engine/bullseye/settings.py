"""What Bullseye is played with, and one parser for each answer."""

from dataclasses import dataclass

from engine.cipher import require_letters
from engine.dice.settings import Sides, parse_three_dice
from engine.errors import InputError, Reason
from engine.fields import parse_number

SIDE_COUNTS = range(4, 12)
WORD_LENGTHS = range(2, 6)
QUICK_SIDES: Sides = (6, 6, 6)
QUICK_LETTERS = 3


@dataclass(frozen=True, slots=True)
class BullseyeSettings:
    seed: int
    sides: Sides
    word: str
    key: str

    @property
    def letters(self) -> int:
        return len(self.word)


def parse_sides(text: str) -> Sides:
    return parse_three_dice(text, SIDE_COUNTS, Reason.BULLSEYE_SIDES_RANGE)


def parse_letters(text: str) -> int:
    reason = Reason.BULLSEYE_WORD_LENGTH
    return parse_number(text, WORD_LENGTHS, reason, reason)


def parse_word(text: str) -> str:
    word = text.strip()
    require_letters(word)
    if len(word) not in WORD_LENGTHS:
        raise InputError(Reason.BULLSEYE_WORD_LENGTH)
    return word
