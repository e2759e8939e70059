import csv
import json
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime

import apsw
import pytest

from desktop.cli import main
from desktop.store.file import FILE_NAME
from desktop.store.rows import Game, Visit, write_rows


@pytest.fixture
def report(capsys, format_1):
    def report(*arguments, folder=format_1):
        assert main(["staff", "report", "--data-dir", str(folder), *map(str, arguments)]) == 0
        return json.loads(capsys.readouterr().out)

    return report


def headline(found):
    return tuple(found[key] for key in ("visits", "games", "finished", "median_seconds"))


def test_both_dates_are_included(report):
    assert headline(report()) == (0, 8, 5, 40)
    assert headline(report("--to", "2026-03-02")) == (0, 2, 2, 45)
    assert headline(report("--from", "2026-03-03", "--to", "2026/3/3")) == (0, 5, 3, 30)
    assert headline(report("--from", "2026-03-04")) == (0, 1, 0, None)


def test_a_wrong_clock_does_not_move_the_period(report, open_store, format_1):
    game = Game(1, datetime(2099, 1, 1, 12), "rooms", 1, "", 5)
    open_store(format_1).database.write(lambda log: write_rows([game], log))
    found = report()
    assert (found["from"], found["to"], found["games"]) == ("2026-03-02", str(date.today()), 8)


def test_a_stick_with_clones_adds_nothing(report, format_1, tmp_path):
    for name in "one", "two":
        shutil.copytree(format_1, tmp_path / "stick" / "iCumulus" / name)
    assert headline(report("--also", tmp_path / "stick", "--also", format_1)) == (0, 8, 5, 40)


def test_a_bad_row_of_format_1_is_reported(report, format_1):
    with closing(apsw.Connection(str(format_1 / FILE_NAME))) as log:
        log.execute("UPDATE visits SET started = 'x' || substr(started, 2) WHERE seed = 2")
    found = report()
    assert (found["games"], found["unreadable_rows"]) == (7, 1)


def test_a_mistyped_data_folder_is_named_and_not_made(capsys, tmp_path):
    assert main(["staff", "report", "--data-dir", str(tmp_path / "none")]) == 0
    printed = capsys.readouterr()
    assert headline(json.loads(printed.out)) == (0, 0, 0, None)
    assert f"no data folder at {tmp_path / 'none'}" in printed.err
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "01/02/2027"], "year first"),
        (["--to", "2027-02-30"], "real date"),
        (["--from", "2027-02-02", "--to", "2027-02-01"], "is after"),
        (["--also", "nowhere"], "no visits in nowhere"),
        (["--also", "ruined"], "in ruined: the store there is damaged"),
    ],
)
def test_it_refuses_in_one_line(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ruined").mkdir()
    (tmp_path / "ruined" / FILE_NAME).write_bytes(b"rubbish")
    try:
        status = main(["staff", "report", "--data-dir", "data", *arguments])
    except SystemExit as refusal:
        status = refusal.code
    (line,) = capsys.readouterr().err.splitlines()
    assert status and cause in line


def test_into_writes_dated_and_labelled_files(open_store, format_1, tmp_path):
    store = open_store(format_1)
    store.save(replace(store.settings, language="en"))
    visit = Visit(7, datetime(2026, 3, 2, 9), 70, "de", ("muted",), {"workshop": 70}, "=1+1")
    store.database.write(lambda log: write_rows([visit], log))
    command = sys.executable, "-m", "desktop", "staff", "report", "--data-dir", format_1
    into = tmp_path / "new" / "out"
    subprocess.run([*command, "--to", "2026-03-04", "--into", into], check=True)

    def table(name):
        path = into / f"visits-2026-03-02-to-2026-03-04-{name}.csv"
        return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))

    assert (into / "visits-2026-03-02-to-2026-03-04.pdf").read_bytes().startswith(b"%PDF")
    assert table("days")[:2] == [["Day", "Visits", "Games"], ["2026-03-02", "1", "2"]]
    assert table("wins")[1][:3] == ["HorseDiceCipher, 6×6×6, 3 letters", "0.5", "2"]
    assert table("every-visit")[1] == [
        *("2026-03-02 09:00:00", "70", "Deutsch", "Muted", "'=1+1", "v7", "70")
    ]
    games = table("every-game")[1:]
    assert games[0][:9] == [
        "2026-03-02 15:00:00",
        "dice",
        "1",
        "6x6x6",
        "3",
        "yes",
        "yes",
        "9",
        "40",
    ]
    assert [game[8] for game in games[5:]] == ["", "", ""]


def test_a_report_that_is_terminated_leaves_no_file(format_1, tmp_path):
    terminated_at_the_last_file = """
import signal, sys
from desktop.cli import main
from desktop.staff.report import files
files._games = lambda _: map(signal.raise_signal, [signal.SIGTERM])
sys.exit(main())"""
    options = "staff", "report", "--data-dir", format_1, "--into", tmp_path / "out"
    ended = subprocess.run([sys.executable, "-c", terminated_at_the_last_file, *options])
    assert (ended.returncode, list((tmp_path / "out").iterdir())) == (130, [])


def test_a_file_in_the_folders_place_is_named(format_1, tmp_path):
    (file := tmp_path / "out").touch()
    command = sys.executable, "-m", "desktop", "staff", "report", "--data-dir", format_1
    ended = subprocess.run([*command, "--into", file], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, f"icumulus: {file}: a file, not a folder\n")
