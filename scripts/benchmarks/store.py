"""The store under kills, and with a million games in it."""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from itertools import batched
from pathlib import Path

from desktop.store.database import Database
from desktop.store.logs import Logs
from desktop.store.rows import Game, Row, Visit, write_rows
from desktop.store.store import Store
from desktop.store.tally import tally
from scripts.benchmarks.report import report

_ROOT = Path(__file__).parents[2]
_GAMES_A_VISIT = 3


def run() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        lost = kills_that_lose(folder / "killed", 200)
        report("Kills during writes that lost something, of 200", lost, "kills", at_most=0)
        _measure(folder / "empty", "empty log")
        fill_log(folder / "full", 1_000_000)
        _measure(folder / "full", "a million games")
        _measure_report(folder)


def fill_log(folder: Path, games: int, seed: int = 4) -> None:
    """A year of visits, up to now. A fifth of the games have a set-up of their own."""
    with closing(Database(folder)) as database:
        for batch in batched(_random_rows(games, seed), 100_000, strict=False):
            if not database.write(partial(write_rows, batch)):
                raise OSError(f"cannot fill the log in {folder}")


def kills_that_lose(folder: Path, kills: int) -> int:
    """Kills a busy writer again and again, and looks for all that it had reported as stored."""
    chance = random.Random(4)
    finished: set[int] = set()
    failures = 0
    for _ in range(kills):
        command = [sys.executable, "-m", __name__, str(folder)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=_ROOT) as writer:
            assert writer.stdout
            output = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            writer.kill()
            output += writer.stdout.read()
        reported = [line.split() for line in output.split("\n")[:-1]]
        finished.update(int(id) for id, _ in reported)
        with closing(Store(folder)) as store:
            found = {visit.id for visit in store.visits.rows() if visit.finished}
            with Logs(store.database) as logs:
                counted = tally(logs, None, date.max).finished
            failures += not (
                found >= finished
                and counted == len(found)
                and store.settings.idle_seconds >= int(reported[-1][1])
                and not store.problems
            )
    return failures


def _write_until_killed(folder: Path) -> None:
    store = Store(folder)
    while True:
        for _ in range(5):
            id = store.visits.start("dice", 1, (3, 3, 3), 3)
            store.visits.finish(id, True, 9, 30)
            print(id, store.settings.idle_seconds, flush=True)
        store.save(replace(store.settings, idle_seconds=store.settings.idle_seconds + 1))


def _random_rows(games: int, seed: int) -> Iterator[Row]:
    chance = random.Random(seed)
    span, pc = timedelta(days=364), f"hall-{seed}"
    first = datetime.now().astimezone().replace(microsecond=0) - span
    for index in range(games):
        started = (first + span * (index / games)).replace(microsecond=0)
        id = int(started.timestamp() * 1e6) + chance.randrange(999_999)
        kind, seconds = chance.choice(("dice", "rooms")), round(chance.expovariate(1 / 120), 1)
        is_quick, finished = chance.random() < 0.8, chance.random() < 0.8
        if kind == "rooms":
            dice, size = "", 10 if is_quick else chance.randint(2, 9999)
        elif is_quick:
            dice, size = "6x6x6", 3
        else:
            dice, size = "x".join(str(chance.randint(2, 11)) for _ in "xyz"), chance.randint(1, 7)
        result = finished, finished and chance.random() < 0.5, chance.randint(1, 40), seconds
        yield Game(id, started, kind, chance.randint(1, 999_999), dice, size, *result, pc=pc)
        if index % _GAMES_A_VISIT == 0:
            spent = {kind: seconds * _GAMES_A_VISIT, "home": 12.0, "workshop": seconds / 4}
            language = chance.choice(("en", "en", "en", "de", "de", "es", "fr"))
            access = ("large_text",) * (chance.random() < 0.1)
            yield Visit(id, started, sum(spent.values()), language, access, spent, pc)


def _measure(folder: Path, label: str) -> None:
    stores: list[Store] = []
    opens = []
    for _ in range(9):
        opens.append(_ms(lambda: stores.append(Store(folder))))
        stores.pop().close()
    report(f"Open the store, {label}", statistics.median(opens), "ms", at_most=5)
    with closing(Store(folder)) as store:

        def sum_up() -> None:
            with Logs(store.database) as logs:
                tally(logs, None, date.today())

        time.sleep(1.2)  # as a visitor would, past the store's first background flush
        ids: list[int] = []
        starts, ends = [], []
        for _ in range(200):
            starts.append(_ms(lambda: ids.append(store.visits.start("dice", 1, (3, 3, 3), 3))))
            ends.append(_ms(lambda: store.visits.finish(ids[-1], True, 9, 30)))
            time.sleep(0.02)
        for what, times in (("Start", starts), ("End", ends)):
            report(f"{what} a game, {label}: median", statistics.median(times), "ms", at_most=1)
            slow = statistics.quantiles(times, n=100)[-1]
            report(f"{what} a game, {label}: 99th percentile", slow, "ms", at_most=5)
        report(f"Sum up the log, {label}", _median_ms(sum_up), "ms", at_most=300)


def _measure_report(folder: Path) -> None:
    def command(*more: str | Path) -> None:
        start = sys.executable, "-m", "desktop", "staff", "report", "--data-dir", folder / "full"
        subprocess.run([*start, *more], cwd=_ROOT, check=True, capture_output=True)

    year = "`staff report`, a year with a million games"
    report(year, _median_ms(command), "ms", at_most=1000)
    shutil.copytree(folder / "full", folder / "clone")
    fill_log(folder / "clone", 1, seed=5)
    merged = _median_ms(partial(command, "--also", folder / "clone"))
    report(f"{year}, with a clone", merged, "ms", at_most=1000)
    files = _ms(partial(command, "--into", folder / "files"))
    report(f"{year}, --into, listing every game", files, "ms")


def _median_ms(action: Callable[[], object]) -> float:
    return statistics.median(_ms(action) for _ in range(9))


def _ms(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    _write_until_killed(Path(sys.argv[1]))
