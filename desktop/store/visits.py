"""Writing the log. Rows wait in memory for as long as the disk refuses them."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import batched
from typing import Any, NamedTuple

import apsw
from msgspec.structs import replace

from desktop.store.database import Database
from desktop.store.rows import BATCH, Game, Player, Row, Visit, pc_name, write_rows
from desktop.store.schema import FAIR_GAME
from desktop.store.settings import Settings, Setup
from engine.dice.settings import Sides

_PLAYED_BEFORE = """SELECT 1 FROM visits INDEXED BY visits_by_seed
WHERE seed = ? AND kind = ? AND sides = ? AND size = ? AND finished AND origin != 'staff'"""
_STANDING = f"""
SELECT max(score) FILTER (WHERE day = :today),
    count() FILTER (WHERE score < :score AND id != :own), count() FILTER (WHERE id != :own)
FROM visits WHERE kind = :kind AND sides = :sides AND size = :size AND variant = :variant
    AND score NOTNULL AND {FAIR_GAME} AND day >= :since"""


class Standing(NamedTuple):
    """A score among the finished, unhinted games here that were neither staff's nor replays."""

    best_today: float | None  # this game's too, if it counts
    beaten: int  # how many of the other games scored less
    games: int  # the other games: the sample size

    @property
    def tenths(self) -> int:
        """The N of "better than N of 10", rounded down."""
        return 10 * self.beaten // self.games if self.games else 0


class Visits:
    def __init__(
        self, database: Database, settings: Callable[[], Settings], changed: Callable[[], None]
    ) -> None:
        self._database, self._settings, self._changed = database, settings, changed
        self._last_id = 0
        self._visit: Visit | None = None
        self._playing: dict[int, Game] = {}
        self._last_finished: Game | None = None
        self._unsaved: dict[int, Row] = {}
        self._unsaved_lock, self._writing = threading.Lock(), threading.Lock()

    def arrive(self) -> None:
        """A visit begins. It is logged from its first `stay`."""
        self._visit = Visit(*self._stamp(), pc=pc_name())

    def stay(self, activities: dict[str, float], language: str, access: Sequence[str]) -> None:
        """The visit so far, with its seconds in each activity."""
        if self._visit:
            spent = {name: round(seconds, 1) for name, seconds in activities.items()}
            seconds = round(sum(spent.values()), 1)
            visit = replace(self._visit, seconds=seconds, activities=spent)
            self._record(replace(visit, language=language, access=tuple(access)))

    def depart(self) -> None:
        self._visit = None

    def start(
        self, kind: str, seed: int, sides: Sides | None, size: int, origin: Player = "visitor"
    ) -> int:
        """The game counts as abandoned until it is finished."""
        dice = Setup(kind, sides, size).dice
        played = seed, kind, dice, size
        if origin == "visitor" and self._ask(_PLAYED_BEFORE, played):
            origin = "replay"  # however its seed was come by
        stay = self._visit.id if self._visit and origin != "staff" else None
        game = Game(*self._stamp(), kind, seed, dice, size, origin=origin, pc=pc_name(), stay=stay)
        self._playing[game.id] = game
        self._record(game)
        return game.id

    def progress(self, id: int, steps: int, seconds: float) -> None:
        """How far a game has come, in case nothing more is heard of it."""
        if game := self._playing.get(id):
            self._record(replace(game, steps=steps, seconds=round(seconds, 1)))

    def abandon(self, id: int, steps: int, seconds: float) -> None:
        """Does nothing to a game that has already ended."""
        self.progress(id, steps, seconds)
        self._playing.pop(id, None)

    def finish(
        self,
        id: int,
        won: bool,
        steps: int,
        seconds: float,
        *,
        score: float | None = None,
        hinted: bool = False,
        variant: str = "",
    ) -> None:
        if game := self._playing.pop(id, None):
            game = replace(game, finished=True, won=won, steps=steps, seconds=round(seconds, 1))
            self._last_finished = replace(game, score=score, hinted=hinted, variant=variant)
            self._record(self._last_finished)

    def standing(self, setup: Setup, score: float, variant: str = "") -> Standing:
        """Ask once the game is finished. It is not compared with itself."""
        last, today = self._last_finished, date.today()
        opened = self._settings().opening_date or date.min
        values: dict[str, apsw.SQLiteValue] = {
            "kind": setup.kind,
            "sides": setup.dice,
            "size": setup.size,
            "variant": variant,
            "score": score,
            "own": last.id if last and last.score == score else -1,
            "today": today.isoformat(),
            "since": (opened if opened <= today else date.min).isoformat(),
        }
        return Standing(*self._ask(_STANDING, values) or (None, 0, 0))

    def rows(self) -> Iterator[Game]:
        """Every stored game, oldest first."""
        from desktop.store.logs import Logs

        with Logs(self._database) as logs:
            yield from logs.rows(Game)

    def sync(self) -> bool:
        """Writes what is held in memory. False if some of it still is."""
        with self._writing:
            with self._unsaved_lock:
                waiting = list(self._unsaved.values())
            for batch in batched(waiting, BATCH, strict=False):
                if not self._database.write(partial(write_rows, batch)):
                    return False
                with self._unsaved_lock:
                    for row in batch:
                        if self._unsaved[row.id] is row:
                            del self._unsaved[row.id]
        return True

    def _stamp(self) -> tuple[int, datetime]:
        # An id from the clock needs no store, and holds in whichever log the row ends up.
        self._last_id = max(time.time_ns() // 1000, self._last_id + 1)
        return self._last_id, datetime.now().astimezone().replace(microsecond=0)

    def _ask(self, query: str, values: apsw.Bindings) -> tuple[Any, ...] | None:
        return self._database.use(
            lambda log: next(iter(log.execute(query, values).fetchall()), None)
        )

    def _record(self, row: Row) -> None:
        with self._unsaved_lock:
            self._unsaved[row.id] = row
        if not self._database.fault:  # or else trying again is left to the background
            self.sync()
        self._changed()
