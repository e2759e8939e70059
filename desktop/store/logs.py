"""Reading the logs of one or more data folders as one, with no row counted twice.

A row is known by its id and its start. Of its copies the furthest advanced counts, and among
equals the one in the earliest folder. No folder is changed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import apsw
import msgspec

from desktop.store.database import Database
from desktop.store.file import FAULTS, FILE_NAME, OPEN_FLAGS, LogFile, format_of, upgrade
from desktop.store.record import UNDECODABLE
from desktop.store.rows import Game, Row, Visit
from desktop.store.schema import FORMAT, PROGRESS

type Sums = dict[str, Counter[str]]
"""By topic, then by label."""

_BUSY_MILLISECONDS = 5000
_JSON_COLUMNS = "access", "activities"
_IN_PERIOD = "day BETWEEN :first AND :last"


class LogError(OSError):
    """A log cannot be read. The message names the folder and the cause."""

    def __init__(self, folder: Path | None, cause: object) -> None:
        super().__init__(f"cannot read the visits{f' in {folder}' if folder else ''}: {cause}")
        self.folder = folder


class Logs:
    """Use it in a `with`, on any one thread. It shows the logs as they were on entering."""

    def __init__(self, *sources: Database | Path) -> None:
        self.unreadable = 0  # rows that `rows` had to pass over
        self._sources = sources
        self.names = [f"log{number}" for number in range(len(sources))]
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as self._cleanup:
            self.connection = apsw.Connection("", flags=OPEN_FLAGS)
            self.connection.set_busy_timeout(_BUSY_MILLISECONDS)
            try:
                for at, name in enumerate(self.names):
                    with self._blaming(at):
                        self.connection.execute(f"ATTACH ? AS {name}", (self._uri(at),))
            finally:
                self._cleanup.callback(self.connection.close)
            self.connection.execute("BEGIN")
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def sums(self, first: date, last: date) -> Sums:
        sums: Sums = defaultdict(Counter)
        days_seen: set[tuple[str, float]] = set()
        for at, name in enumerate(self.names):
            with self._blaming(at):
                # A day that is the same as in an earlier log is passed over whole, for speed.
                query = f"SELECT day, amount FROM {name}.totals WHERE topic = 'fingerprints'"
                days = {(day, amount) for day, amount in self.connection.execute(query)}
                same = [day for day, _ in days & days_seen]
                days_seen |= days
                values = _period(first, last) | {"same": msgspec.json.encode(same).decode()}
                for topic, label, amount in self.connection.execute(self._sums(at), values):
                    sums[topic][label.decode(errors="replace")] += amount
        return sums

    def rows[R: Row](
        self, kind: type[R], first: date = date.min, last: date = date.max
    ) -> Iterator[R]:
        """Each log's in turn, oldest first."""
        names = (f"json({n})" if n in _JSON_COLUMNS else n for n in kind.__struct_fields__)
        as_json = f"CAST(json_array({', '.join(names)}) AS BLOB)"
        decoder = msgspec.json.Decoder(kind, strict=False)
        for at, name in enumerate(self.names):
            query = f"""SELECT {as_json} FROM {name}.{kind.table} AS row
                WHERE {_IN_PERIOD} AND NOT ({self._is_outdone(at, kind.table)}) ORDER BY day, id"""
            with self._blaming(at):
                for (row,) in self.connection.execute(query, _period(first, last)):
                    try:
                        yield decoder.decode(row)
                    except UNDECODABLE:
                        self.unreadable += 1

    def _sums(self, at: int) -> str:
        """SQL for a log's totals, less those of the rows that count in another log."""
        name = self.names[at]
        wanted = f"({_IN_PERIOD} OR day = '') AND day NOT IN (SELECT value FROM json_each(:same))"
        select = "SELECT topic, CAST(label AS BLOB), {}total(amount) FROM {} GROUP BY topic, label;"
        query = select.format("", f"{name}.totals WHERE {wanted}")
        if len(self.names) > 1:
            days = f"SELECT day FROM {name}.totals WHERE topic = 'fingerprints' AND {wanted}"
            for table in Game.table, Visit.table:
                query += f"""DROP TABLE IF EXISTS outdone;
                    CREATE TABLE outdone AS SELECT id FROM {name}.{table} AS row
                    WHERE (day IN ({days}) OR day ISNULL) AND ({self._is_outdone(at, table)});
                    {select.format("-", f"{name}.{table}_facts WHERE id IN outdone")}"""
        return query

    def _is_outdone(self, at: int, table: str) -> str:
        """SQL: another log has a copy of `row` that counts in its place."""
        own, theirs = (PROGRESS[table].format(row) for row in ("row", "copy"))
        copies = [
            f"""EXISTS (SELECT 1 FROM {name}.{table} AS copy WHERE copy.id = row.id
                AND copy.started IS row.started AND {theirs} {">=" if other < at else ">"} {own})"""
            for other, name in enumerate(self.names)
            if other != at
        ]
        return " OR ".join(copies) or "0"

    def _uri(self, at: int) -> str:
        source = self._sources[at]
        if isinstance(source, Database) and not source.file:
            return source.memory_uri
        folder = self._folder(at)
        assert folder
        file = LogFile(folder)
        if file.is_missing():
            raise FileNotFoundError(f"there is no {FILE_NAME}")
        with closing(file.open_to_read()) as log:
            if format_of(log) == FORMAT:
                return file.reading_uri
            copy = Path(self._cleanup.enter_context(TemporaryDirectory()), FILE_NAME)
            log.execute("VACUUM INTO ?", (str(copy),))
        with closing(apsw.Connection(str(copy))) as log:
            upgrade(log, folder.name)
        return str(copy)

    def _folder(self, at: int) -> Path | None:
        source = self._sources[at]
        return source if isinstance(source, Path) else source.folder

    @contextmanager
    def _blaming(self, at: int) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            raise LogError(self._folder(at), getattr(error, "strerror", None) or error) from error


def _period(first: date, last: date) -> dict[str, str]:
    return {"first": first.isoformat(), "last": last.isoformat()}
