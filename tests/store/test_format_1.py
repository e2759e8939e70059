import json
import subprocess
import sys
from contextlib import closing

import apsw
import pytest

from desktop.store.file import FILE_NAME
from desktop.store.format1 import SPARE_NAME
from desktop.store.pin import PinState
from desktop.store.settings import Featured, Settings, Setup
from desktop.store.tally import median

SETTINGS = Settings(
    kiosk=True,
    games_off=("rooms",),
    numbers_on=False,
    idle_seconds=90,
    countdown_seconds=30,
    volume=30,
    screen="HDMI-1",
    language="de",
    title="Musée 日本",
    welcome="Willkommen!",
    suggested_words=("wolke",),
    blocked_words=("brokkoli",),
    allowed_words=("scunthorpe",),
    featured=Featured(Setup("dice", (3, 3, 3), 7), 86578),
)
DOCUMENTED = "SELECT started, kind, seed, sides, size, finished, won, steps, seconds FROM visits"
# Dies without warning at the nth step: a rename, a removal, or a statement that changes the log.
DYING = """
import os, sys, apsw
from pathlib import Path
from desktop.store.store import Store
left = int(sys.argv[2])
def step(*_):
    global left
    left -= 1
    if left == 0:
        os._exit(9)
    return True
def trace(cursor, sql, values):
    return not sql.strip().startswith(("DROP", "COMMIT")) or step()
sys.addaudithook(lambda event, _: event == "os.rename" and step())
apsw.connection_hooks.append(lambda connection: setattr(connection, "exec_trace", trace))
Store(Path(sys.argv[1]))
"""


def run(folder, query):
    with closing(apsw.Connection(str(folder / FILE_NAME))) as connection:
        return connection.execute(query).fetchall()


def assert_whole(store, games):
    assert (store.settings, store.problems) == (SETTINGS, set())
    assert store.pin.check("2468")
    assert run(store.folder, DOCUMENTED) == games
    assert run(store.folder, "PRAGMA user_version") == [(2,)]
    assert not (store.folder / SPARE_NAME).exists()


def test_it_opens_whole_and_again(open_store, format_1):
    games = run(format_1, DOCUMENTED)
    assert len(games) == 8
    for _ in range(2):
        with closing(open_store(format_1)) as store:
            assert_whole(store, games)


def test_unfinished_times_and_replays_stay_out_of_the_figures(open_store, format_1, count):
    found = count(open_store(format_1))
    assert (found.visits, found.games, found.finished) == (0, 8, 5)
    assert median(found.games_by_seconds) == 40
    assert next(found.results()) == (Setup("dice", (6, 6, 6), 3), "", 2, 1, 18)


@pytest.mark.parametrize("step", range(1, 10))
def test_killed_midway(open_store, format_1, step):
    games = run(format_1, DOCUMENTED)
    dying = subprocess.run([sys.executable, "-c", DYING, format_1, str(step)], check=False)
    assert dying.returncode == 9
    assert_whole(open_store(format_1), games)


def test_on_a_full_disk_it_waits(open_store, format_1, full_disk):
    games = run(format_1, DOCUMENTED)
    with full_disk(), closing(open_store(format_1)) as store:
        assert store.settings == SETTINGS
        assert store.pin.check("2468")
    assert_whole(open_store(format_1), games)


def test_a_revision_too_large_for_the_database(open_store, format_1):
    games, spare = run(format_1, DOCUMENTED), format_1 / SPARE_NAME
    spare.write_text(spare.read_text().replace('", 1', '", 9'))
    assert_whole(open_store(format_1), games)


def test_the_spare_file_stands_in_for_a_ruined_database(open_store, format_1):
    (format_1 / FILE_NAME).write_bytes(b"")
    store = open_store(format_1)
    assert store.settings == SETTINGS
    assert store.pin.check("2468")


@pytest.mark.parametrize("name", ["settings", "pin", "wrong_tries"])
@pytest.mark.parametrize("value", [None, 5.5, {"featured": {"setup": {"sides": 5}}}])
def test_nonsense_in_it_leaves_the_kiosk_locked(open_store, format_1, name, value):
    (format_1 / SPARE_NAME).unlink()
    run(format_1, f"UPDATE entries SET json = '{json.dumps(value)}' WHERE name = '{name}'")
    store = open_store(format_1)
    assert store.settings.kiosk
    assert store.pin.state is (PinState.LOST if name == "pin" else PinState.SET)


def test_with_both_files_ruined_the_pin_stays_lost(open_store, format_1):
    for file in format_1.iterdir():
        file.write_bytes(b"x")
    open_store(format_1).close()
    assert open_store(format_1).pin.state is PinState.LOST
