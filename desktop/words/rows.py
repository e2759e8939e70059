"""Reads a text, CSV or xlsx file into rows of texts."""

import csv
import io
import re
import warnings
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from desktop.words.faults import BadFile, in_row, tr
from desktop.words.files import decode, read_bytes

type Rows = list[list[str]]
"""Empty rows are kept, so row N of the file is at N - 1. Rows may differ in length."""

SUFFIXES = ".txt", ".csv", ".tsv", ".xlsx"
MOST_ROWS = 20_000
_MOST_COLUMNS = 100
_MOST_UNPACKED = 20_000_000  # bytes of a workbook
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENTS = _OLD_OFFICE, b"%PDF", b"{\\rtf"
_DELIMITERS = "\t;,"
_EXCELS_HINT = re.compile(r'\A"?sep=(.)"?(?=[\r\n])')


def read_sheets(path: Path) -> list[Rows]:
    """Each visible sheet of a workbook, or the one sheet of a text file. Raises BadFile."""
    content = read_bytes(path)
    if content.startswith(_OTHER_DOCUMENTS):
        raise _not_a_table(path.name)
    if content.startswith(_ZIP):
        sheets = _workbook(content, path.name)
    else:
        sheets = [_delimited(decode(content, path.name))]
    if sum(map(len, sheets)) > MOST_ROWS:
        raise BadFile(tr("{name} has more than {most} rows.", name=path.name, most=MOST_ROWS))
    return sheets


def _delimited(text: str) -> Rows:
    if hint := _EXCELS_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
        delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in unquoted))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        return list(islice(reader, MOST_ROWS + 1))
    except csv.Error:
        raise BadFile(tr("This row is too long."), in_row(reader.line_num)) from None


def _workbook(content: bytes, name: str) -> list[Rows]:
    from openpyxl import load_workbook

    try:
        with ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked <= _MOST_UNPACKED:
            with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
                book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
                return [_cells(sheet) for sheet in book if sheet.sheet_state == "visible"]
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise _not_a_table(name) from None
    raise BadFile(tr("{name} has more than {most} rows.", name=name, most=MOST_ROWS))


def _cells(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs state a wrong size
    rows: Rows = []
    for number, values in enumerate(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)):
        if values.count(None) < len(values):
            width = max(at for at, value in enumerate(values, 1) if value is not None)
            rows += ([] for _ in range(len(rows), min(number, MOST_ROWS)))
            rows.append(["" if value is None else str(value) for value in values[:width]])
        if len(rows) > MOST_ROWS:
            break
    return rows


def _not_a_table(name: str) -> BadFile:
    return BadFile(tr("{name} is damaged, or is not text, CSV or xlsx.", name=name))
