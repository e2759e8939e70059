"""Staff's word lists, from what they type, paste or bring in a file."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from desktop.store.settings import Settings
from desktop.words.content import ALL, texts_of, with_texts
from desktop.words.faults import BadFile, Sentence, in_row, tr
from desktop.words.readings import unaccented
from desktop.words.rows import Rows, read_sheets
from engine.dice.settings import WORD_LENGTHS, parse_word
from engine.errors import InputError

MOST_WORDS = 10_000
LONGEST_ENTRY = 40
_SEPARATORS = re.compile(r"[,;|\t\r\n\u2028\u2029،؛、]")
_BULLET = re.compile(r"\A(?:[-*•–·]|\d+[.)])\s+")
_QUOTES = " \"'“”„‘’«»"
_WORD_FOR_WORD = (
    r"(?:words?|terms?|wort|worter|begriffe?|mots?|palabras?|(?:ال)?كلم(?:ه|ات)|词语?|单词)"
)
_HEADING = re.compile(rf"(?:(?:suggested|blocked|allowed)[ _-]?)?{_WORD_FOR_WORD}(?:[ _]?list)?\W*")
_HEADING_WITHIN = 10  # rows from the top


class Kind(StrEnum):
    SUGGESTED = "suggested"
    BLOCKED = "blocked"
    ALLOWED = "allowed"


def stored_words(settings: Settings, kind: Kind, code: str = ALL) -> tuple[str, ...]:
    """Only suggested words belong to a language."""
    if kind is Kind.SUGGESTED:
        return texts_of(settings, code).suggested_words
    return settings.blocked_words if kind is Kind.BLOCKED else settings.allowed_words


def with_words(settings: Settings, kind: Kind, words: Iterable[str], code: str = ALL) -> Settings:
    """With these as the whole list. Raises BadFile if they are too many."""
    listed = _whole_list(words)
    match kind:
        case Kind.SUGGESTED:
            return with_texts(settings, code, suggested_words=listed)
        case Kind.BLOCKED:
            return replace(settings, blocked_words=listed)
        case Kind.ALLOWED:
            return replace(settings, allowed_words=listed)


def parse_words(text: str, kind: Kind, place: Sentence | str = "") -> list[str]:
    """The entries in a text such as `one, two; three`, in lower case. Raises BadFile."""
    entries = filter(None, map(_tidy, _SEPARATORS.split(unicodedata.normalize("NFKC", text))))
    return [_checked(entry, kind, place) for entry in entries]


def read_words(path: Path, kind: Kind) -> list[str]:
    """The column under a heading such as "Word", or else every word. Raises BadFile."""
    sheets = [rows for rows in read_sheets(path) if any(map(any, rows))]
    cells = [cell for rows in sheets for cell in _under_heading(rows)]
    if not cells and not any(map(_find_heading, sheets)):
        is_prose = path.suffix.lower() not in (".csv", ".tsv", ".xlsx")
        if len(sheets) > 1 or (sheets and not is_prose and _is_table(sheets[0])):
            raise BadFile(tr("Which column has the words? Write “Word” above it."))
        cells = [cell for rows in sheets for cell in _every_cell(rows)]
    words = [word for row, text in cells for word in parse_words(text, kind, in_row(row))]
    if not words:
        raise BadFile(tr("There are no words in {name}.", name=path.name))
    return list(_whole_list(words))


def _whole_list(words: Iterable[str]) -> tuple[str, ...]:
    listed = tuple(dict.fromkeys(words))
    if len(listed) > MOST_WORDS:
        raise BadFile(tr("A list holds at most {most} words.", most=MOST_WORDS))
    return listed


def _tidy(entry: str) -> str:
    """Nothing, for what has no letter in it: a number, a price, a rule under a title."""
    seen = "".join(symbol for symbol in entry if unicodedata.category(symbol) != "Cf")
    entry = _BULLET.sub("", " ".join(seen.split())).removesuffix(".").strip(_QUOTES).lower()
    return entry if any(unicodedata.category(s) in ("Ll", "Lo", "So") for s in entry) else ""


def _checked(entry: str, kind: Kind, place: Sentence | str) -> str:
    if kind is Kind.SUGGESTED:
        try:
            return parse_word(entry)
        except InputError:
            cause = tr(
                "“{word}” is not 1 to {most} letters from A to Z.",
                word=entry,
                most=WORD_LENGTHS[-1],
            )
            raise BadFile(cause, place) from None
    if len(entry) > LONGEST_ENTRY:
        cause = tr("“{text}” is longer than {most} characters.", text=entry, most=LONGEST_ENTRY)
        raise BadFile(cause, place)
    if not entry.isprintable():
        raise BadFile(tr("“{text}” has hidden characters in it.", text=entry), place)
    return entry


def _find_heading(rows: Rows) -> tuple[int, int] | None:
    """Its row and column. Further down a plain list, "word" is just a word."""
    words_above = 0  # a title may have one
    for at, row in enumerate(rows[:_HEADING_WITHIN]):
        cells = [] if _is_comment(row) else list(map(_tidy, row))
        is_set_apart = sum(map(bool, cells)) > 1 or not any(rows[at - 1])
        if words_above <= (1 if is_set_apart else 0):
            for column, cell in enumerate(cells):
                if _HEADING.fullmatch(unaccented(cell)):
                    return at, column
        words_above += sum(map(str.isalpha, cells))
    return None


def _under_heading(rows: Rows) -> Iterator[tuple[int, str]]:
    """Each cell's row number and text."""
    if heading := _find_heading(rows):
        top, column = heading
        is_alone = sum(bool(cell.strip()) for cell in rows[top]) == 1
        for number, row in enumerate(rows[top + 1 :], top + 2):
            if row != rows[top] and not _is_comment(row):
                cells = row[column:] if is_alone else row[column : column + 1]
                yield from ((number, cell) for cell in cells)


def _every_cell(rows: Rows) -> Iterator[tuple[int, str]]:
    for number, row in enumerate(rows, 1):
        if not _is_comment(row):
            yield from ((number, cell) for cell in row)


def _is_table(rows: Rows) -> bool:
    """Whether words run both down and across, so that some may be notes on others."""
    widths = [sum(bool(_tidy(cell)) for cell in row) for row in rows if not _is_comment(row)]
    return sum(width > 1 for width in widths) > 1


def _is_comment(row: list[str]) -> bool:
    return bool(row) and row[0].lstrip().startswith(("#", "```"))
