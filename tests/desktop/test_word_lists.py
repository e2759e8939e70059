from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from desktop.words.faults import BadFile
from desktop.words.rows import MOST_ROWS, read_sheets
from desktop.words.word_lists import Kind, parse_words, read_words

WORDS = ["urn", "café noir", "blödmann"]


def workbook(path, *sheets):
    book = Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "typed",
    ["one, two; three", "one\r\ntwo\tthree\n", " One،two、 “THREE”.", "1. one\n2. two\n- three"],
)
def test_typed_and_pasted_words_are_split(typed):
    assert parse_words(typed, Kind.SUGGESTED) == ["one", "two", "three"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Urn\r\n\r\ncafé\xa0noir \r\nBlödmann\r\nurn"),
        ("a.txt", "# for room 2\nurn, café noir\nblödmann; urn\n"),
        ("a.csv", "urn,café noir,blödmann"),
        ("a.csv", "1;urn;\n2;café noir;\n3;blödmann;\n"),
        ("a.csv", 'Our list\n\nNote,Word\n"pot, big",urn\nx,café noir\n,\ny,blödmann\n'),
        ("a.csv", "sep=;\r\nWörter;Notiz\r\nurn;a, b\r\ncafé noir;c, d\r\nblödmann;e, f\r\n"),
        ("a.tsv", "Blocked words\tWhy\nurn\tx\ncafé noir\ty\nblödmann\tz\n"),
    ],
)
def test_a_list_is_read_however_it_was_saved(tmp_path, name, text, encoding):
    (file := tmp_path / name).write_bytes(text.encode(encoding))
    assert read_words(file, Kind.BLOCKED) == WORDS


def test_a_workbook_is_read_from_the_sheet_with_the_heading(tmp_path):
    table = [[], [None, "No.", "Word"], *([None, at, word] for at, word in enumerate(WORDS))]
    file = workbook(tmp_path / "a.xlsx", [["Cover"], ["by Ann"]], table)
    assert read_words(file, Kind.BLOCKED) == WORDS
    assert read_sheets(file)[1][:3] == [[], ["", "No.", "Word"], ["", "0", "urn"]]


def test_word_is_only_a_heading_at_the_top(tmp_path):
    (file := tmp_path / "a.txt").write_text("urn\nword\n\nmot\nvase\n")
    assert read_words(file, Kind.SUGGESTED) == ["urn", "word", "mot", "vase"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"urn\n\namphorae\n", "Row 3: “amphorae” is not 1 to 7 letters"),
        ("a.csv", b"urn,greek\nvase,roman\n", "Which column"),
        ("a.csv", b"word\n\n", "no words in a.csv"),
        ("a.txt", b"a\n" * (MOST_ROWS + 1), "more than 20000 rows"),
        ("a.txt", b"a" * 5_000_001, "larger than 5 MB"),
        ("a.txt", b"a" * 200_000, "Row 1: This row is too long"),
        ("a.xlsx", b"PK\x03\x04 cut short", "is damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "not text, CSV or xlsx"),
        ("a.txt", bytes(range(256)), "not plain text"),
    ],
    ids=range(9),
)
def test_a_bad_file_gets_its_cause(tmp_path, name, content, cause):
    (file := tmp_path / name).write_bytes(content)
    with pytest.raises(BadFile, match=cause):
        read_words(file, Kind.SUGGESTED)


@seed(1)
@settings(deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=40) | st.text('ab ,;"\n\r\t#é').map(str.encode))
def test_any_bytes_give_clean_entries_or_a_cause(tmp_path, content):
    (file := tmp_path / "a.csv").write_bytes(content)
    with suppress(BadFile):
        for entry in read_words(file, Kind.BLOCKED):
            assert entry == entry.strip() != ""
            assert entry.isprintable() and set(entry).isdisjoint(",;")
