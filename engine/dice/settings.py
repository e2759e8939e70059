"""What a dice game is played with, and one parser for each answer."""

import re
import unicodedata
from dataclasses import dataclass

from engine.cipher import require_letters
from engine.errors import InputError, Reason
from engine.fields import parse_number

type Sides = tuple[int, int, int]

NAME_LENGTHS = range(2, 9)
SIDE_COUNTS = range(1, 12)
WORD_LENGTHS = range(1, 8)

_INVISIBLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_JOINERS = "\u200c\u200d"  # part of ordinary Persian and Indic spelling


@dataclass(frozen=True, slots=True)
class DiceSettings:
    name: str
    seed: int
    sides: Sides
    word: str
    key: str


SAMPLE = DiceSettings("Scooby", 86578, (3, 3, 3), "tacocat", "dogZ")


def parse_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text.strip())
    if any(unicodedata.category(symbol).startswith("N") for symbol in name):
        raise InputError(Reason.NAME_DIGIT)
    if any(unicodedata.category(symbol) in _INVISIBLE for symbol in set(name) - set(_JOINERS)):
        raise InputError(Reason.NAME_CONTROL)
    if len(name) not in NAME_LENGTHS or not name.strip(_JOINERS):
        raise InputError(Reason.NAME_LENGTH)
    return name


def parse_sides(text: str) -> Sides:
    sides = parse_three_dice(text, SIDE_COUNTS, Reason.SIDES_RANGE)
    if sides == (1, 1, 1):
        raise InputError(Reason.SIDES_ENDLESS)
    return sides


def parse_three_dice(text: str, allowed: range, out_of_range: Reason) -> Sides:
    parts = re.split("[xX×]", "".join(text.split()))
    if len(parts) != 3:
        raise InputError(Reason.SIDES_FORMAT)
    first, second, third = (
        parse_number(part, allowed, Reason.SIDES_FORMAT, out_of_range) for part in parts
    )
    return first, second, third


def format_sides(sides: Sides, times: str = "x") -> str:
    return times.join(map(str, sides))


def parse_word(text: str) -> str:
    word = text.strip()
    require_letters(word)
    if len(word) not in WORD_LENGTHS:
        raise InputError(Reason.WORD_LENGTH)
    return word
