"""The log's SQLite file: how it is made, opened, upgraded and set aside."""

from contextlib import closing
from pathlib import Path

import apsw

from desktop.store.atomic import write_atomically
from desktop.store.problems import DamagedError, NewerVersionError, place_aside
from desktop.store.rows import pc_name
from desktop.store.schema import FORMAT, PAGE_BYTES, TABLES, TOTALS

FILE_NAME = "icumulus.sqlite"
FAULTS = apsw.Error, OSError, UnicodeDecodeError
OPEN_FLAGS = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE | apsw.SQLITE_OPEN_URI

_BUSY_MILLISECONDS = 100
# A commit outlives a kill at once and never waits for the disk; a checkpoint does the waiting.
_FOR_WRITING = "PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL"
# Format 1 counted the idle wait into an unfinished game's time, and did not mark replays.
_FROM_FORMAT_1 = f"""
ALTER TABLE visits RENAME TO old_visits;
DROP TABLE totals;
{TABLES}
INSERT INTO visits (
    id, started, kind, seed, sides, size, finished, won, steps, seconds, timed, origin, pc
) SELECT id, started, kind, seed, sides, size, finished, won, steps, seconds, finished IS 1,
    iif(id IN (
        SELECT min(id) FROM old_visits WHERE finished GROUP BY seed, kind, sides, size
    ) OR NOT finished, 'visitor', 'replay'), :pc
FROM old_visits;
DROP TABLE old_visits;
{TOTALS}
"""


def is_damage(error: Exception) -> bool:
    by_sqlite = apsw.CorruptError, apsw.NotADBError, apsw.SQLError, apsw.ConstraintError
    return isinstance(error, (*by_sqlite, DamagedError, UnicodeDecodeError))


def format_of(connection: apsw.Connection) -> int:
    """Raises unless it is one that this version can read."""
    version: int = connection.pragma("user_version")
    if version > FORMAT:
        raise NewerVersionError
    if version < 1:
        raise DamagedError
    return version


def upgrade(connection: apsw.Connection, pc: str) -> None:
    """One transaction, so that a kill leaves the old format whole."""
    connection.execute("BEGIN IMMEDIATE")
    if format_of(connection) == 1:
        connection.execute(_FROM_FORMAT_1, {"pc": pc})
    connection.execute("COMMIT")


def reading_uri(path: Path) -> str:
    """Needs no room and no right to write, and leaves no file behind."""
    return _uri(path, "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1")


def _uri(path: Path, options: str) -> str:
    # Not as_uri, which imports urllib and with it tens of milliseconds.
    text = path.as_posix().translate({ord(mark): f"%{ord(mark):X}" for mark in "%?#"})
    return f"file://{'' if text.startswith('/') else '/'}{text}?{options}"


class LogFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._wal = self.path.with_name(f"{FILE_NAME}-wal")

    def open(self) -> apsw.Connection:
        if self.is_missing():
            self._create()
        connection = self._connect(_uri(self.path, "mode=rw"))
        try:
            connection.execute(_FOR_WRITING).fetchall()
            if format_of(connection) < FORMAT:
                upgrade(connection, pc_name())
        except FAULTS:
            connection.close()
            raise
        return connection

    def open_to_read(self) -> apsw.Connection:
        return self._connect(reading_uri(self.path))

    def set_aside(self) -> Path:
        aside = place_aside(self.path)
        # The log goes last, so that a kill cannot leave its companions to a new one.
        for ending in ("-wal", "-shm", ""):
            part = self.path.with_name(FILE_NAME + ending)
            if part.exists():
                part.rename(aside.with_name(aside.name + ending))
        return aside

    def is_missing(self) -> bool:
        """Raises OSError where it cannot tell, as in a folder that it may not enter."""
        try:
            self.path.stat()
        except FileNotFoundError, NotADirectoryError:
            return True
        return False

    def is_newer(self) -> bool:
        try:
            self.open_to_read().close()
        except FAULTS as error:
            return isinstance(error, NewerVersionError)
        return False

    def _has_commits_in_wal(self) -> bool:
        return self._wal.exists() and self._wal.stat().st_size > 0

    def _create(self) -> None:
        if self._has_commits_in_wal():
            raise DamagedError
        with closing(apsw.Connection(":memory:")) as empty:
            empty.execute(f"PRAGMA page_size = {PAGE_BYTES}; {TABLES} {TOTALS}")
            write_atomically(self.path, [empty.serialize("main")])

    def _connect(self, uri: str) -> apsw.Connection:
        # SQLite takes an empty file for a new one, and overlooks a cut in the last page.
        size = self.path.stat().st_size
        if size == 0 or (size % PAGE_BYTES and not self._has_commits_in_wal()):
            raise DamagedError
        connection = apsw.Connection(uri, flags=OPEN_FLAGS)
        # A log that proves damaged or newer is left exactly as it is.
        connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, self._has_commits_in_wal())
        connection.set_busy_timeout(_BUSY_MILLISECONDS)
        try:
            format_of(connection)
        except FAULTS:
            connection.close()
            raise
        return connection
