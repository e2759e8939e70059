import errno
import os
from dataclasses import replace
from datetime import datetime

import pytest

from desktop.staff import backups
from desktop.staff.backups import TooLargeError, back_up, find_backups, restore
from desktop.store.backup import copy_visits
from desktop.store.problems import DamagedError

NOW = datetime(2027, 3, 1, 9, 30)
OWN_FILES = {"content/logo.png": b"logo", "languages/pl/texts.qm": b"texts"}


@pytest.fixture
def first(open_store, format_1):
    store = open_store(format_1)
    store.save(replace(store.settings, title="Muzeum", screen="HDMI-2", out_of_order=True))
    for name, content in OWN_FILES.items():
        (store.folder / name).parent.mkdir(parents=True)
        (store.folder / name).write_bytes(content)
    return store


@pytest.fixture
def second(open_store, tmp_path):
    return open_store(tmp_path / "second")


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


@pytest.mark.parametrize("visits", [True, False])
def test_all_but_what_describes_the_pc_arrives(first, second, stick, count, visits):
    back_up(first, stick, NOW, visits=visits)
    [found] = find_backups([stick, stick / "absent"])
    assert found.has_visits is visits
    assert "-2027-03-01-" in found.folder.name
    restore(second, found.folder, visits=True)
    assert second.settings == replace(first.settings, screen="", out_of_order=False)
    assert second.pin.check("2468")
    assert {name: (second.folder / name).read_bytes() for name in OWN_FILES} == OWN_FILES
    assert count(first).games > 0
    assert count(second).games == (count(first).games if visits else 0)


def test_an_old_pin_does_not_replace_the_one_in_use(first, stick):
    folder = back_up(first, stick, NOW, visits=False)
    first.pin.set("1111")
    restore(first, folder, visits=False)
    assert first.pin.check("1111")


def test_no_backup_replaces_another_and_the_newest_comes_first(first, stick):
    older, newer = (back_up(first, stick, NOW, visits=False) for _ in range(2))
    os.utime(older / "settings.json", (10**9, 10**9))
    (stick / "report").mkdir()
    assert [each.folder for each in find_backups([stick])] == [newer, older]


def test_a_full_stick_is_left_with_no_half_backup(first, stick, monkeypatch):
    def refuse(*_):
        assert find_backups([stick]) == []  # nor would a pulled one offer it
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(backups.backup, "copy_visits", refuse)
    with pytest.raises(OSError, match="full"):
        back_up(first, stick, NOW, visits=True)
    assert list(stick.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "size", "error"),
    [("settings.json", 9, DamagedError), ("content/film", 60_000_000, TooLargeError)],
)
def test_a_bad_backup_changes_nothing(first, second, stick, name, size, error):
    folder, before = back_up(first, stick, NOW, visits=True), second.settings
    with (folder / name).open("ab") as file:
        file.truncate(size)
    with pytest.raises(error):
        restore(second, folder, visits=True)
    assert second.settings == before
    assert not (second.folder / "content").exists()


def test_a_stick_with_no_room_for_the_visits_says_so(first, stick, full_disk):
    with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)), full_disk():
        copy_visits(first, stick)
    assert list(stick.iterdir()) == []
