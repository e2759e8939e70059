import json
import shutil
import stat
import sys
from contextlib import closing

import openpyxl
import pytest

from desktop import __version__
from desktop.store.store import Store


def test_self_test_from_a_read_only_folder_with_a_foreign_name(program, run, tmp_path):
    folder = shutil.copytree(program.parent, tmp_path / "Musée 日本", symlinks=True)
    paths = {folder, *folder.rglob("*")}
    for path in paths:
        path.chmod(path.stat().st_mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
    # Root may write anyway, so look for changes too.
    changed = {path: path.stat().st_mtime_ns for path in paths}
    assert run(folder / program.name, "--self-test").stdout.endswith("self-test passed\n")
    assert {path: path.stat().st_mtime_ns for path in paths} == changed
    assert not any((tmp_path / "here").iterdir())


def test_version(program, run):
    assert run(program, "--version").stdout == f"icumulus {__version__}\n"


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("console dice", "Scooby\n86578\n3x3x3\ntacocat\ndogZ\n"),
        ("console dice", "Zoë\nabc\n7\n4x6x8\ncat\nb\n"),
        ("console rooms --seed 86578", "10\n"),
        ("census --rooms 5", ""),
    ],
)
def test_commands_print_what_the_source_prints(program, run, command, typed):
    built = run(program, *command.split(), typed=typed)
    assert (
        built.stdout == run(sys.executable, "-m", "desktop", *command.split(), typed=typed).stdout
    )
    assert built.stdout
    assert not built.stderr


def test_odds_have_their_linear_algebra(program, run):
    odds = json.loads(run(program, "odds", "dice", "--sides", "3x3x3", "--letters", "7").stdout)
    assert odds["mean_rounds"] == pytest.approx(47.3, abs=0.05)


def test_a_pin_set_by_the_built_app_opens_the_store(program, run, tmp_path):
    folder = tmp_path / "Données 日本"
    run(program, "staff", "set-pin", "--data-dir", folder, typed="2468\n")
    with closing(Store(folder)) as store:
        assert store.pin.check("2468")
        assert not store.pin.check("1357")


def test_bad_input_gets_one_line(program, run):
    done = run(program, "odds", "rooms", "--rooms", "1", status=2)
    assert len(done.stderr.splitlines()) == 1


def test_a_console_game_loads_no_qt(program, run, tmp_path):
    without_qt = shutil.ignore_patterns("PySide6", "shiboken6", "*Qt*")
    folder = shutil.copytree(program.parent, tmp_path / "app", symlinks=True, ignore=without_qt)
    assert "HP: 50" in run(folder / program.name, "console", "rooms", typed="5\n").stdout


def spreadsheet(path, words):
    book = openpyxl.Workbook()
    for word in words:
        book.active.append([word])
    book.save(path)


def old_windows_text(path, words):
    path.write_bytes("\r\n".join(words).encode("cp1252"))


@pytest.mark.parametrize(("name", "write"), [("a.xlsx", spreadsheet), ("a.csv", old_windows_text)])
def test_word_lists_can_be_read(program, run, tmp_path, name, write):
    words = ["gemüse", "fräulein", "größe", "brötchen"]
    write(tmp_path / name, words)
    staff = program, "--data-dir", tmp_path / "data", "staff"
    run(*staff, "import-words", "blocked", tmp_path / name)
    typed = "".join(f"{word}\n" for word in (*words, "horse", "shıt"))
    assert run(*staff, "check-words", typed=typed).stdout.split() == [*words, "shıt"]
