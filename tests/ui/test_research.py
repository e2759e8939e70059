import csv
import re
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from desktop.games.dice.screen import DiceScreen
from desktop.games.dice.transcript import dice_transcript
from desktop.shell.numbers.screen import NumbersScreen
from desktop.staff import export_screen
from desktop.staff.saving import save_all
from desktop.store.settings import Featured, Setup
from engine.dice.settings import SAMPLE


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(export_screen, "destinations", lambda: {tmp_path / "out": "Out"})
    return tmp_path / "out"


def go(robot, *names):
    for name in names:
        robot.click(name)
        robot.settle()


def sentence(robot):
    return str(robot.screen.view.figure.sentence)


def table(path, delimiter=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=delimiter))


def test_the_odds_in_sentences(robot):
    go(robot, "The numbers")
    assert re.findall(r"round (\d+)", sentence(robot)) == ["39", "88", "156"]
    go(robot, "Compare", *["Word: less"] * 4, "Show")
    assert "47.3 rounds on average, against 10.0" in sentence(robot)
    assert len(robot.screen.view.figure.series) == 2
    go(robot, "Rooms")
    assert sentence(robot) == "Of all who set out, 27.9% get through 10 rooms."
    with pytest.raises(LookupError):
        robot.button("Export")


def test_from_the_census_to_the_table_and_back(robot):
    go(robot, "The numbers", "All games")
    assert re.findall(r"\d+\.\d+", sentence(robot)) == ["46.95", "47.26", "50.24", "4.8"]
    go(robot, "Find a game", "Seed 740051  ·  You win\n481 rounds, comeback from 6 behind")
    robot.click("To the end")
    assert len(robot.on(DiceScreen).history.rows) == 481
    robot.click("Back")
    assert robot.on(NumbersScreen).finder.isVisible()


def test_a_census_can_be_cancelled(robot):
    go(robot, "The numbers")
    robot.click("All games")
    robot.wait(lambda: robot.screen.progress.share)
    go(robot, "Cancel")
    assert robot.screen.finder is None
    assert robot.button("Length").isChecked()


def test_staff_feature_a_find(robot):
    go(robot, "Staff", "The numbers", "Rooms", "Find a game", "Feature")
    assert robot.exhibit.settings.featured == Featured(Setup("rooms", None, 10), 42)
    go(robot, "Back", "Done", "Featured game", "To the end")
    assert robot.screen.history.rows[-1].after.hit_points == 1


def test_exports(robot, folder):
    go(robot, "Staff", "The numbers", "Export")
    go(robot, "Tables (CSV)", "Charts (PNG)", "Report (PDF)", "Deutsch", "Tabellen (CSV)")
    english = table(folder / "dice-3x3x3-7-sums.csv")
    assert english[:2] == [["Sum of three dice", "3×3×3, 7 letters"], ["3", "0.037037037037"]]
    assert table(folder / "dice-3x3x3-7-sums-2.csv", ";")[1] == ["3", "0,037037037037"]
    assert QImage(str(folder / "dice-3x3x3-7-length.png")).width() == 2400
    pdf = (folder / "dice-3x3x3-7.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    assert pdf.partition(b"endobj")[0].endswith(b">>\n")


def test_a_transcript_is_the_consoles(robot, folder):
    go(robot, "HorseDiceCipher: Set up", "Sample game", "Start", "To the end", "History")
    go(robot, "Staff: save", "Transcript (text)")
    [file] = folder.iterdir()
    assert file.read_text("utf-8").splitlines() == list(dice_transcript(SAMPLE))


def test_a_failed_export_says_why(robot, folder):
    folder.write_text("in the way")
    go(robot, "Staff", "The numbers", "Export", "Report (PDF)")
    assert re.fullmatch(r"Could not save: .*exists", str(robot.screen.status.caption))


def test_a_failed_export_leaves_no_half_file(tmp_path):
    def chunks():
        yield b"half"
        raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        save_all(tmp_path / "out", {"a.csv": chunks()}, lambda *_: None)
    assert list(Path(tmp_path, "out").iterdir()) == []


def test_visits(robot, folder):
    go(robot, "Staff", "Visits")
    assert str(robot.screen.view.figure.title) == "No games yet"
    go(robot, "Home", "Monster Battle: Quick play", "Home")
    go(
        robot,
        "HorseDiceCipher: Set up",
        "Sample game",
        "Start",
        "To the end",
        "Home",
        "Staff",
        "Visits",
    )
    assert sentence(robot) == "Visitors have started 2 games, and finished 50% of them."
    go(robot, "Length")
    observed, expected = robot.screen.view.figure.series
    assert (observed.values, expected.values) == ([21], [pytest.approx(47.2575921249)])
    go(robot, "Export", "Every game (CSV)")
    assert table(folder / "visits.csv")[2][1:8] == ["dice", "86578", "3x3x3", "7", "1", "0", "21"]
