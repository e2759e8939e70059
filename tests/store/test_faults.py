import os
import sys
import time
from contextlib import closing

import apsw
import pytest

from desktop.store.file import FILE_NAME
from desktop.store.pin import PinState
from desktop.store.settings import Featured, Settings, Setup
from desktop.store.store import Problem, Store
from scripts.benchmarks.store import fill_log, kills_that_lose

KIOSK = Settings(
    kiosk=True,
    title="Musée 日本'; --",
    blocked_words=("a", "b"),
    featured=Featured(Setup("dice", (1, 2, 3), 4), 7),
)
DAMAGE = {
    "emptied": lambda data: b"",
    "halved": lambda data: data[: len(data) // 2],
    "cut in the header": lambda data: data[:50],
    "cut in the last page": lambda data: data[:-9],
    "zero-filled": lambda data: bytes(len(data)),
    "zeros after the first page": lambda data: data[:4096].ljust(len(data), b"\0"),
}


def play(store):
    store.visits.finish(store.visits.start("rooms", 1, None, 5), True, 5, 40)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def path(tmp_path):
    """The file of a kiosk with a PIN and one game."""
    with closing(Store(tmp_path)) as store:
        store.save(KIOSK)
        store.pin.set("2468")
        play(store)
    return tmp_path / FILE_NAME


def test_settings_last_in_a_folder_with_any_name(open_store, tmp_path):
    folder = tmp_path / "new" / "Musée 日本 #1 %41"
    open_store(folder).save(KIOSK)
    store = open_store(folder)
    assert (store.settings, store.problems) == (KIOSK, set())


def test_kills_lose_nothing(tmp_path):
    assert kills_that_lose(tmp_path, 8) == 0


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_kiosk_stays_locked(count, open_store, path, damage):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    for games in (1, 2):
        store = open_store()
        assert store.settings == KIOSK
        assert store.pin.check("2468")
        play(store)
        assert count(store).finished >= games  # the first may have been rescued
        assert store.problems == {Problem.SET_ASIDE}
        store.close()
    assert [file.read_bytes() for file in path.parent.glob("damaged-*.sqlite")] == [damaged]


def test_with_every_file_damaged_the_pin_is_lost_until_it_is_set(open_store, path):
    for file in path.parent.iterdir():
        file.write_bytes(b"")
    open_store().close()
    for file in path.parent.glob("damaged-*"):
        file.unlink()
    store = open_store()
    assert store.settings.kiosk
    assert (store.pin.state, store.problems) == (PinState.LOST, set())
    assert not store.pin.check("")
    store.pin.set("1357")
    assert open_store().pin.state is PinState.SET


@pytest.mark.parametrize("damage", ["hole", "cut"])
def test_the_good_rows_of_a_damaged_log_are_rescued(count, open_store, path, damage):
    fill_log(path.parent, 3000)
    data = path.read_bytes()
    with closing(apsw.Connection(str(path))) as log:
        leaves = "SELECT pageno, ncell FROM dbstat WHERE name = 'visits' AND pagetype = 'leaf'"
        *_, (page, games), _, _ = log.execute(leaves).fetchall()
    if damage == "hole":
        data = data[: (page - 1) * 4096] + bytes(4096) + data[page * 4096 :]
    path.write_bytes(data[:-9])
    open_store().close()
    store = open_store()
    assert store.problems == {Problem.SET_ASIDE}
    assert 3001 - 2 * games <= count(store).games <= 3001 - games * (damage == "hole")
    assert count(store).visits > 950


def test_a_store_cut_short_while_open_is_set_aside(count, open_store, path):
    store = open_store()
    os.truncate(path, 0)
    play(store)
    assert store.problems == {Problem.SET_ASIDE}
    assert count(open_store()).finished == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not remove an open file")
def test_a_store_removed_while_open_is_made_again(count, open_store, path):
    store = open_store()
    for file in path.parent.iterdir():
        file.unlink()
    play(store)
    store.close()
    later = open_store()
    assert (later.settings, count(later).finished) == (KIOSK, 1)


@pytest.mark.parametrize("has_settings", [True, False])
def test_a_newer_store_is_left_untouched(open_store, path, has_settings):
    with closing(apsw.Connection(str(path))) as connection:
        connection.pragma("user_version", 3)
    if not has_settings:
        for file in path.parent.glob("*.json*"):
            file.unlink()
    before = contents(path.parent)
    store = open_store()
    assert store.settings.kiosk == has_settings
    assert store.pin.state is (PinState.SET if has_settings else PinState.LOST)
    store.save(Settings(volume=1))
    play(store)
    assert store.problems == {Problem.NEWER_VERSION}
    store.close()
    assert contents(path.parent) == before


def test_a_newer_version_that_was_killed_is_left_untouched(open_store, path):
    with closing(apsw.Connection(str(path))) as connection:
        connection.pragma("user_version", 3)
        connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
    files = [path, path.with_name(f"{FILE_NAME}-wal")]
    before = [file.read_bytes() for file in files]
    store = open_store()
    assert store.problems == {Problem.NEWER_VERSION}
    store.close()
    assert [file.read_bytes() for file in files] == before


def test_starting_on_a_full_disk(count, open_store, path, full_disk):
    with full_disk():
        store = open_store()
        assert store.settings == KIOSK
        assert store.pin.check("2468")
        store.save(Settings(volume=1))
        play(store)
        assert store.problems == {Problem.DISK_FULL}
    assert not store.problems
    later = open_store()
    assert (later.settings.volume, count(later).finished) == (1, 2)


def test_a_game_that_ends_on_a_full_disk_counts_once(count, open_store, full_disk):
    store = open_store()
    game = store.visits.start("rooms", 1, None, 5)
    with full_disk():
        store.visits.finish(game, True, 5, 40)
    store.close()
    later = open_store()
    assert (count(later).games, count(later).games_by_seconds) == (1, {40: 1})


def test_a_pin_held_in_memory_does_not_overwrite_a_later_one(open_store, path, full_disk):
    kiosk = open_store()
    with full_disk():
        assert not kiosk.pin.set("1111")
        assert kiosk.pin.check("1111")
    open_store().pin.set("2222")
    kiosk.close()
    assert open_store().pin.check("2222")


def test_a_folder_that_cannot_be_made(count, open_store, tmp_path):
    obstacle = tmp_path / "file"
    obstacle.touch()
    store = open_store(obstacle / "data")
    store.save(KIOSK)
    play(store)
    assert store.problems == {Problem.READ_ONLY}
    obstacle.unlink()
    assert not store.problems
    later = open_store(obstacle / "data")
    assert (later.settings, count(later).finished) == (KIOSK, 1)


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_game_that_ends_on_a_full_disk_is_written_unasked(count, open_store, full_disk):
    store = open_store()
    with full_disk():
        play(store)
        store.save(KIOSK)
    wait_for(lambda: count(store).finished == 1)
    assert open_store().settings == KIOSK


def test_a_game_that_ends_while_the_log_is_locked_is_written_unasked(count, open_store, path):
    store = open_store()
    with closing(apsw.Connection(str(path))) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store)
        assert count(store).finished == 1
    wait_for(lambda: count(store).finished == 2)
