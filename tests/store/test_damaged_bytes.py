import shutil
import tempfile
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import apsw
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.store.file import FILE_NAME
from desktop.store.logs import LogError, Logs
from desktop.store.pin import PinState
from desktop.store.rows import Game, Visit
from desktop.store.settings import Setup
from desktop.store.store import Problem, Store
from desktop.store.tally import tally
from scripts.benchmarks.store import fill_log


@pytest.fixture(scope="module", params=[1, 2], ids="format {}".format)
def kiosk(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kiosk") / "data"
    shutil.copytree(Path(__file__).with_name("format1"), folder)
    if request.param == 2:
        Store(folder).close()
        fill_log(folder, 12)
    return folder


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.randoms(use_true_random=False), st.binary(min_size=1, max_size=4))
def test_a_damaged_log_stops_nothing_and_unlocks_nothing(kiosk, chance, rubbish):
    with tempfile.TemporaryDirectory() as temporary:
        folder = shutil.copytree(kiosk, Path(temporary, "data"))
        data = bytearray((folder / FILE_NAME).read_bytes())
        at = chance.choice([at for at, byte in enumerate(data[:-4]) if byte])
        data[at : at + len(rubbish)] = rubbish
        (folder / FILE_NAME).write_bytes(data)
        with closing(Store(folder)) as store:
            assert store.settings.kiosk
            assert store.pin.state is PinState.SET
            store.visits.finish(store.visits.start("rooms", 1, None, 5), True, 5, 40, score=3)
            assert store.visits.standing(Setup("rooms", None, 5), 3).tenths == 0
            with suppress(LogError), Logs(store.database, kiosk) as logs:
                assert all(each.games for each in tally(logs, None, date.max).results())
                assert [*logs.rows(Game), *logs.rows(Visit)]


def test_damage_that_only_the_report_meets_is_mended(open_store, count, tmp_path):
    fill_log(tmp_path, 900)
    with closing(apsw.Connection(str(tmp_path / FILE_NAME))) as log:
        leaves = "SELECT pageno FROM dbstat WHERE name = 'totals' AND pagetype = 'leaf'"
        page = log.execute(leaves).get[5]
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    store = open_store()
    with pytest.raises(LogError):
        count(store)
    store.catch_up()
    assert (count(store).games, store.problems) == (900, {Problem.SET_ASIDE})


@pytest.mark.parametrize("damage", ["activities = '{'", "access = x'00'", "seconds = -1"])
def test_a_bad_visit_is_reported_and_costs_no_other(open_store, count, tmp_path, damage):
    fill_log(tmp_path, 9)
    with closing(apsw.Connection(str(tmp_path / FILE_NAME))) as log:
        log.execute(f"UPDATE stays SET {damage} WHERE id = (SELECT min(id) FROM stays)")
    found = count(open_store())
    assert (found.visits, found.left_out) == (2, {"unreadable": 1})
