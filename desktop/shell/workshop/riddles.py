"""Each language's riddles, longer messages and usual letters, from resources/riddles/CODE.toml."""

from enum import IntEnum
from functools import cache
from random import Random
from typing import Literal

import msgspec

from engine.codebreaking import MOST_DIALS, Allows
from resources import FOLDER

_FILES = FOLDER / "riddles"
_FALLBACK = "en"
_LONGEST_FOR_ONE_WHEEL, _SHORTEST_FOR_DIALS = 9, 9  # symbols: each dial needs three to work on


class Level(IntEnum):
    WHEEL = 1
    DIALS = 2
    BARS = 3

    @property
    def key_length(self) -> int:
        return 1 if self is Level.WHEEL else MOST_DIALS


class Book(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    usual: tuple[float, ...]  # percentages, in the alphabet's order
    messages: tuple[str, ...]
    riddles: dict[str, str]  # the questions, by their answers
    spelling: Literal["own", "pinyin", "transliteration"] = "own"

    @property
    def shares(self) -> list[float]:
        return [percentage / sum(self.usual) for percentage in self.usual]

    def secrets(self, level: Level) -> list[str]:
        match level:
            case Level.WHEEL:
                return [each for each in self.riddles if len(each) <= _LONGEST_FOR_ONE_WHEEL]
            case Level.DIALS:
                return [each for each in self.riddles if len(each) >= _SHORTEST_FOR_DIALS]
            case Level.BARS:
                return list(self.messages)


@cache
def load_book(code: str) -> Book:
    """English stands in for a language that has no riddles."""
    file = _FILES / f"{code}.toml"
    if not file.is_file():
        file = _FILES / f"{_FALLBACK}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Book)


class Deck:
    """Deals a visitor every secret of a level before any comes again."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._dealt: set[str] = set()

    def deal(self, book: Book, level: Level, allows: Allows) -> str | None:
        """None if staff have blocked them all."""
        secrets = book.secrets(level)
        self._chance.shuffle(secrets)
        if self._dealt.issuperset(secrets):
            self._dealt.difference_update(secrets)
        for secret in sorted(secrets, key=self._dealt.__contains__):
            self._dealt.add(secret)
            if allows(secret) and allows(book.riddles.get(secret, "")):
                return secret
        return None
