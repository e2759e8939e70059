"""Why a file that staff brought was not taken, worded once for the terminal and the screen."""

from collections.abc import Mapping
from typing import NamedTuple

_LONGEST_QUOTE = 60


class Sentence(NamedTuple):
    """English as a `str`. On a screen, `desktop.ui.phrases.tr` translates its two parts."""

    source: str
    values: Mapping[str, str | int]

    def __str__(self) -> str:
        return self.source.format_map(self.values)


def tr(source: str, /, **values: str | int) -> Sentence:
    """Named so that scripts/translate collects `source`. A value is cut down to one short line."""
    return Sentence(source, {name: _quotable(value) for name, value in values.items()})


class BadFile(Exception):
    """`place` is where in the file: a row, or a key."""

    def __init__(self, cause: Sentence, place: Sentence | str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else str(cause))
        self.cause, self.place = cause, place


def in_row(number: int) -> Sentence:
    return tr("Row {number}", number=number)


def no_font_has(letter: str, place: str) -> BadFile:
    return BadFile(tr("No font on this PC has the letter {letter}.", letter=letter), place)


def _quotable(value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    line = "".join(symbol if symbol.isprintable() else " " for symbol in value[:_LONGEST_QUOTE])
    return line + "…" * (len(value) > _LONGEST_QUOTE)
