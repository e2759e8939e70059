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
from desktop.store.file import (
    FAULTS,
    FILE_NAME,
    OPEN_FLAGS,
    LogFile,
    format_of,
    is_damage,
    reading_uri,
    upgrade,
)
from desktop.store.record import UNDECODABLE
from desktop.store.rows import Game, Row, Visit, as_json
from desktop.store.schema import FORMAT, PROGRESS

type Sums = dict[str, Counter[str]]
"""By topic, then by label."""

_BUSY_MILLISECONDS = 5000
_DEEPEST = 3
_IN_PERIOD = "day BETWEEN :first AND :last"


class LogError(OSError):
    """A log cannot be read. The message names the folder and the cause."""

    def __init__(self, folder: Path | None, cause: object) -> None:
        super().__init__(f"cannot read the visits{f' in {folder}' if folder else ''}: {cause}")
        self.folder = folder


def find_logs(folder: Path) -> list[Path]:
    """A data folder itself, or else those a little way below it, as on a stick."""
    if (folder / FILE_NAME).is_file():
        return [folder]
    patterns = ("*/" * depth + FILE_NAME for depth in range(1, _DEEPEST + 1))
    return sorted(file.parent for pattern in patterns for file in folder.glob(pattern))


class Logs:
    """Use it in a `with`, on any one thread. Rows that are added meanwhile do not show."""

    def __init__(self, *sources: Database | Path) -> None:
        self.unreadable = 0  # rows that `rows` had to pass over
        self.met_damage = False
        self._sources = sources
        self.names = [f"log{number}" for number in range(len(sources))]
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self.connection = apsw.Connection("", flags=OPEN_FLAGS)
        self.connection.set_busy_timeout(_BUSY_MILLISECONDS)
        try:
            for at, name in enumerate(self.names):
                with self._blaming(at):
                    self.connection.execute(f"ATTACH ? AS {name}", (self._uri(at),))
        except LogError:
            self.__exit__()
            raise
        self.connection.execute("BEGIN")
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close(force=True)
        self._cleanup.close()
        match self._sources:
            # With several logs in a query, it is not certain which of them is to blame.
            case [Database() as own] if self.met_damage:
                own.start_afresh()

    def sums(self, first: date, last: date) -> Sums:
        sums: Sums = defaultdict(Counter)
        # Rows are compared only on days that two logs both have, and have differently.
        prints = [self._fingerprints(at, first, last) for at in range(len(self.names))]
        for at, own in enumerate(prints):
            same = [day for day in own if any(log.get(day) == own[day] for log in prints[:at])]
            shared = [
                day for day in own if any(log.get(day, own[day]) != own[day] for log in prints)
            ]
            lists = {"same": same, "shared": [day for day in shared if day not in same]}
            values = {name: msgspec.json.encode(days).decode() for name, days in lists.items()}
            with self._blaming(at):
                found = self.connection.execute(self._sums(at), values | _period(first, last))
                for topic, label, amount in found:
                    sums[topic][label.decode(errors="replace")] += amount
        return sums

    def rows[R: Row](
        self, kind: type[R], first: date = date.min, last: date = date.max
    ) -> Iterator[R]:
        """Each log's in turn, oldest first."""
        decoder = msgspec.json.Decoder(kind, strict=False)
        for at, name in enumerate(self.names):
            query = f"""SELECT {as_json(kind)} FROM {name}.{kind.table} AS row
                WHERE {_IN_PERIOD} AND NOT ({self._is_outdone(at, kind.table)}) ORDER BY day, id"""
            with self._blaming(at):
                for (row,) in self.connection.execute(query, _period(first, last)):
                    try:
                        yield decoder.decode(row)
                    except UNDECODABLE:
                        self.unreadable += 1

    def _fingerprints(self, at: int, first: date, last: date) -> dict[str, float]:
        query = f"""SELECT CAST(day AS TEXT), amount FROM {self.names[at]}.totals
            WHERE topic = 'fingerprints' AND {_IN_PERIOD}"""
        with self._blaming(at):
            return dict(self.connection.execute(query, _period(first, last)))

    def _sums(self, at: int) -> str:
        """SQL for a log's totals, less those of the rows that count in another log."""
        name = self.names[at]
        query = f"""SELECT topic, CAST(label AS BLOB), total(amount) FROM {name}.totals
            WHERE ({_IN_PERIOD} OR day = '') AND day NOT IN (SELECT value FROM json_each(:same))
            GROUP BY topic, label;"""
        for table in Game.table, Visit.table:
            query += f"""
                CREATE TABLE outdone AS SELECT id FROM {name}.{table} AS row
                WHERE (day IN (SELECT value FROM json_each(:shared)) OR day ISNULL)
                    AND ({self._is_outdone(at, table)});
                SELECT topic, CAST(label AS BLOB), -total(amount) FROM {name}.{table}_facts
                WHERE id IN outdone GROUP BY topic, label;
                DROP TABLE outdone;"""
        return query

    def _is_outdone(self, at: int, table: str) -> str:
        """SQL: another log has a copy of `row` that counts in its place."""
        own, theirs = (PROGRESS[table].format(row) for row in ("row", "copy"))
        copies = [
            f"""EXISTS (SELECT 1 FROM {name}.{table} AS copy WHERE copy.id = row.id
                AND unixepoch(copy.started) IS unixepoch(row.started)
                AND {theirs} {">=" if other < at else ">"} {own})"""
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
                return reading_uri(file.path)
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
            self.met_damage |= is_damage(error)
            raise LogError(self._folder(at), getattr(error, "strerror", None) or error) from error


def _period(first: date, last: date) -> dict[str, str]:
    return {"first": first.isoformat(), "last": last.isoformat()}
