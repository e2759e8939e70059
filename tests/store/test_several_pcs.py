import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from desktop.store.backup import copy_settings, copy_visits, restore
from desktop.store.file import FILE_NAME
from desktop.store.logs import Logs
from desktop.store.rows import Game
from desktop.store.settings import Settings
from scripts.benchmarks.store import fill_log


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def pair(open_store, tmp_path):
    """A PC, and a clone that was taken in mid-game. Each has one more game since."""
    fill_log(tmp_path / "a", 60)
    one = open_store(tmp_path / "a")
    game = one.visits.start("rooms", 1, None, 5)
    copy_visits(one, tmp_path / "b")
    one.visits.finish(game, True, 5, 40)
    other = open_store(tmp_path / "b")
    for store in one, other:
        store.visits.abandon(store.visits.start("rooms", 2, None, 5), 1, 3)
    return one, other


def test_a_clone_counts_nothing_twice_in_any_order(pair, count):
    one, other = pair
    both = count(one, other.folder)
    assert (both.games, both.visits, both.finished) == (63, 20, count(one).finished)
    assert both == count(other, one.folder) == count(one, other.folder, one.folder, other.folder)
    with Logs(other.folder, one.folder, one.folder) as logs:
        games = list(logs.rows(Game))
    assert (len(games), sum(game.finished for game in games)) == (63, both.finished)


def test_separate_pcs_add_up(open_store, count, tmp_path):
    fill_log(tmp_path / "a", 30, seed=1)
    fill_log(tmp_path / "b", 60, seed=2)
    found = count(open_store(tmp_path / "a"), tmp_path / "b")
    assert found.games_by_pc == {"hall-1": 30, "hall-2": 60}


def test_a_format_1_folder_is_read_and_left_as_it_is(open_store, count, format_1, tmp_path):
    before = contents(format_1)
    upgraded = open_store(shutil.copytree(format_1, tmp_path / "upgraded"))
    assert count(open_store(None), format_1).games == count(upgraded, format_1).games == 8
    assert contents(format_1) == before


def test_restoring_adds_visits_once_and_loses_none(pair, count):
    one, other = pair
    both = count(one, other.folder)
    for _ in range(2):
        restore(one, other.folder, visits=True)
        assert count(one) == both


def test_settings_and_pin_go_to_a_second_pc_without_the_visits(open_store, count, format_1):
    first, second = open_store(format_1), open_store(format_1.with_name("second"))
    stick = format_1.with_name("stick")
    copy_settings(first, stick)
    copy_visits(first, stick)
    restore(second, stick, visits=False)
    assert (second.settings, count(second).games) == (first.settings, 0)
    assert second.pin.check("2468")


@pytest.mark.parametrize("name", ["settings.json", FILE_NAME])
def test_a_damaged_backup_changes_nothing(open_store, count, format_1, tmp_path, name):
    with closing(open_store(format_1)) as source:
        copy_settings(source, tmp_path / "stick")
        copy_visits(source, tmp_path / "stick")
    (tmp_path / "stick" / name).write_bytes(b"rubbish")
    store = open_store(tmp_path / "here")
    store.save(replace(store.settings, volume=10))
    with pytest.raises(OSError, match="damaged"):
        restore(store, tmp_path / "stick", visits=True)
    assert (store.settings, count(store).games) == (Settings(volume=10), 0)
