import csv
import os
import stat
from concurrent.futures import CancelledError
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from desktop.games import catalog
from desktop.games.dice.transcript import dice_transcript
from desktop.play.charts.exports import figure_exports
from desktop.staff import export_screen, saving
from desktop.staff.report.files import Report, report_exports
from desktop.staff.saving import Drive, save_all
from desktop.ui.phrases import tr
from engine.dice.settings import SAMPLE
from scripts.benchmarks.store import fill_log


@pytest.fixture
def places(tmp_path, monkeypatch):
    places = {tmp_path / "out": "Out"}
    monkeypatch.setattr(export_screen, "destinations", lambda: dict(places))
    return places


@pytest.fixture
def folder(places):
    return next(iter(places))


def go(robot, *names):
    for name in names:
        robot.click(name)
        robot.settle()


def table(path, delimiter=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=delimiter))


def offer_charts(robot):
    study = catalog.study("dice")
    figures = study.figures(study.start)
    robot.exhibit.export_wanted.emit(figure_exports("dice-3x3x3-7", "3×3×3", figures))


def test_charts_are_dated_and_follow_the_language(robot, folder):
    offer_charts(robot)
    go(robot, "Tables (CSV)", "Charts (PNG)", "Report (PDF)")
    robot.speak("de")
    go(robot, "Tabellen (CSV)")
    stem = f"{date.today()}-dice-3x3x3-7"
    assert table(folder / f"{stem}-sums.csv")[1] == ["3", "0.037037037037"]
    assert table(folder / f"{stem}-sums-2.csv", ";")[1] == ["3", "0,037037037037"]
    assert QImage(str(folder / f"{stem}-sums.png")).width() == 2400
    assert (folder / f"{stem}.pdf").read_bytes().partition(b"endobj")[0].endswith(b">>\n")


def test_a_transcript_follows_the_language(robot, folder):
    go(robot, "HorseDiceCipher: Set up", "Sample game", "Start", "To the end", "History")
    go(robot, "Staff: save", "Transcript (text)")
    [english] = folder.iterdir()
    assert english.name == f"{date.today()}-dice-3x3x3-7-86578.txt"
    assert english.read_text("utf-8").splitlines() == list(dice_transcript(SAMPLE))
    robot.speak("de")
    robot.click(tr("Transcript (text)"))
    robot.settle()
    german = english.with_stem(f"{english.stem}-2").read_text("utf-8").splitlines()
    assert [line.partition(".")[0] for line in german[1:22]] == [
        f"Runde: {n + 1}" for n in range(21)
    ]
    assert "tacocat" in german[-3]


def test_a_failed_export_says_why(robot, folder):
    folder.write_text("in the way")
    offer_charts(robot)
    go(robot, "Report (PDF)")
    assert str(robot.screen.status.caption) == "Could not save: a file, not a folder"


def test_a_stick_that_is_plugged_in_later_is_chosen(robot, places, tmp_path):
    offer_charts(robot)
    places[tmp_path / "stick"] = "Stick"
    robot.wait(lambda: robot.screen.destination.chosen == tmp_path / "stick")
    go(robot, "Report (PDF)")
    assert len(list((tmp_path / "stick").iterdir())) == 1


@pytest.mark.parametrize("fault", [OSError, CancelledError])
def test_an_export_that_is_cut_off_leaves_no_file(tmp_path, fault):
    def chunks():
        yield b"half"
        raise fault

    with pytest.raises(fault):
        save_all(tmp_path, {"a.csv": [b"whole"], "b.csv": chunks()}, lambda *_: None)
    assert list(tmp_path.iterdir()) == []


def test_a_list_is_whole_though_the_store_closes_under_it(robot, store):
    fill_log(store.folder, 2500)
    go(robot, "Staff", "Visits", "Period", "All time")
    screen = robot.screen
    *_, games = report_exports(Report(store, screen.tally, [], "en"), screen.figures)
    [chunks] = games.files().values()
    begun = next(chunks) + next(chunks)
    store.close()
    assert (begun + b"".join(chunks)).count(b"\n") == 1 + 2500


@pytest.mark.skipif(os.name == "nt", reason="Windows opens no folder")
def test_the_new_name_and_the_new_folder_are_synced(tmp_path, monkeypatch):
    synced = []

    def note(descriptor):
        status = os.fstat(descriptor)
        if stat.S_ISDIR(status.st_mode):
            synced.append((status.st_ino, os.listdir(descriptor)))  # noqa: PTH208

    monkeypatch.setattr(os, "fsync", note)
    save_all(tmp_path / "new", {"a.csv": [b"1"]}, lambda *_: None)
    folders = tmp_path.stat().st_ino, (tmp_path / "new").stat().st_ino
    assert synced == [(folders[0], ["new"]), (folders[1], ["a.csv"])]


def test_other_drives_do_not_crowd_out_the_stick(monkeypatch):
    mounted = [
        *(Drive(Path(f"/mnt/share{n}"), "Share", remote=True) for n in range(3)),
        Drive(Path("/media/cd"), "CD", writable=False, removable=True),
        *(Drive(Path(f"/mnt/disk{n}"), "Disk") for n in range(3)),
        Drive(Path("/media/stick"), "Stick", removable=True),
    ]
    monkeypatch.setattr(saving, "_mounted", lambda: mounted)
    assert list(map(str, saving.destinations().values())) == ["Stick", "Documents", "Disk", "Disk"]
