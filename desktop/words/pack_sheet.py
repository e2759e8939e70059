"""A language pack's spreadsheet: written for a translator, and read back."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from desktop.store.settings import Pack
from desktop.words.faults import BadFile, in_row, tr
from desktop.words.pack_details import DETAILS, read_details
from desktop.words.phrasebook import Phrasebook, Translations, fields_of
from desktop.words.plurals import example_counts, plural_form
from desktop.words.rows import Rows, read_sheets
from desktop.words.texts import Source, every_text

type Wording = Callable[[str, int], str]
"""The present translation of an English text, for a count or for -1. Empty if there is none."""

HEADER = "English", "Translation", "Count", "Where it appears"
_COUNT, _QT_COUNT = "{n}", "%Ln"
_LONGEST = 1000  # characters
_WIDTHS = {"A": 60, "B": 60, "C": 8, "D": 70}


class Sheet(NamedTuple):
    code: str
    pack: Pack
    phrasebook: Phrasebook
    missing: list[tuple[int | None, str]]  # each untranslated row's number, and its English


def write_sheet(code: str, details: dict[str, str], english: Wording, wording: Wording) -> bytes:
    """`details` holds the answers so far to those of `DETAILS` that are to be asked."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    page = book.worksheets[0]
    page.append(HEADER)
    for key, answer in {"code": code, **details}.items():
        page.append((f"[{key}]", answer, None, DETAILS[key]))
    for source, count in _lines(code):
        texts = (text(source.text, count).replace(_QT_COUNT, _COUNT) for text in (english, wording))
        page.append((*texts, None if count < 0 else count, source.where))
    wrapped = Alignment(wrap_text=True, vertical="top")
    for cell in (cell for row in page.iter_rows() for cell in row):
        cell.alignment = wrapped
        if cell.column != HEADER.index("Count") + 1:
            cell.data_type, cell.number_format = "s", "@"  # never a formula or a date
    for cell in page[1]:
        cell.font = Font(bold=True)
    for column, width in _WIDTHS.items():
        page.column_dimensions[column].width = width
    page.freeze_panes = "A2"
    book.save(file := io.BytesIO())
    return file.getvalue()


def read_sheet(path: Path, english: Wording, built_in: Callable[[str], Wording | None]) -> Sheet:
    """Keeps only what differs from a built-in language's own wording. Raises BadFile."""
    rows = list(_rows(path))
    answers = {row.english[1:-1]: (row.number, row.text) for row in rows if row.is_detail}
    code, pack = read_details(answers, lambda code: built_in(code) is not None)
    shipped = built_in(code)
    found: dict[tuple[str, int], _Row] = {}
    for row in (row for row in rows if not row.is_detail):
        key = _plain(row.english), plural_form(code, row.count) if row.count >= 0 else -1
        if key in found and found[key].text and row.text not in ("", found[key].text):
            raise BadFile(tr("This text is translated twice, differently."), in_row(row.number))
        if key not in found or row.text:
            found[key] = row
    translations: Translations = {}
    missing: list[tuple[int | None, str]] = []
    for source, count in _lines(code):
        shown = english(source.text, count).replace(_QT_COUNT, _COUNT)
        given = found.get((_plain(shown), plural_form(code, count) if count >= 0 else -1))
        text = _checked(given, source) if given and given.text else ""
        if not (text or shipped):
            missing.append((given.number if given else None, shown))
        is_shipped = shipped and _plain(text) == _plain(shipped(source.text, count))
        translations.setdefault(source.text, []).append("" if is_shipped else text)
    kept = {source: forms for source, forms in translations.items() if any(forms)}
    return Sheet(code, pack, Phrasebook(code, kept), missing)


@dataclass(frozen=True)
class _Row:
    number: int
    english: str
    text: str
    count: int

    @property
    def is_detail(self) -> bool:
        return self.english[1:-1] in DETAILS


def _lines(code: str) -> Iterator[tuple[Source, int]]:
    for source in every_text():
        for count in example_counts(code) if source.has_plural else (-1,):
            yield source, count


def _rows(path: Path) -> Iterator[_Row]:
    """Wherever the header stands, and in whatever order its columns are."""
    for sheet in read_sheets(path):
        if header := _find_header(sheet):
            first, columns = header
            for number, cells in enumerate(sheet[first:], first + 1):
                english, text, count = (_cell(cells, column) for column in columns)
                if not re.fullmatch(r"(\d{1,6}([.,]0+)?)?", count):
                    raise BadFile(tr("The count must be a whole number."), in_row(number))
                yield _Row(number, english, text, int(re.split("[.,]", count)[0] or -1))
            return
    raise BadFile(tr("{name} is not a language sheet: export one first.", name=path.name))


def _find_header(sheet: Rows) -> tuple[int, list[int]] | None:
    wanted = [name.lower() for name in HEADER[:3]]
    for number, cells in enumerate(sheet, 1):
        names = [cell.strip().lower() for cell in cells]
        if set(wanted) <= set(names):
            return number, [names.index(name) for name in wanted]
    return None


def _cell(cells: list[str], column: int) -> str:
    text = cells[column] if column < len(cells) else ""
    return unicodedata.normalize("NFC", text.replace("_x000D_", "").replace("\r", "").strip())


def _plain(text: str) -> str:
    """Spreadsheets and mail change spaces and apostrophes."""
    return " ".join(text.replace("’", "'").split())


def _checked(row: _Row, source: Source) -> str:
    text = row.text.replace(_COUNT, _QT_COUNT) if source.has_plural else row.text
    wanted = fields_of(source.text) or frozenset()
    if fields_of(text) != wanted:
        if not wanted:
            raise BadFile(tr("This text must have no curly brackets."), in_row(row.number))
        names = " ".join(f"{{{name}}}" for name in sorted(wanted))
        cause = tr("Keep these exactly as they are, and no others: {fields}", fields=names)
        raise BadFile(cause, in_row(row.number))
    if len(text) > _LONGEST:
        cause = tr("“{text}” is longer than {most} characters.", text=text, most=_LONGEST)
        raise BadFile(cause, in_row(row.number))
    return text
