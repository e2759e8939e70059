"""The log's connection, for any thread. It reports a fault instead of raising it."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import apsw

from desktop.store.file import FAULTS, OPEN_FLAGS, LogFile, is_damage
from desktop.store.problems import DamagedError, Problem, problem_behind
from desktop.store.schema import FORMAT, TABLES, TOTALS

type Work[T] = Callable[[apsw.Connection], T]


class Database:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, the log is in memory."""
        self.fault: Problem | None = None  # why it cannot be written just now
        self.unrescued: list[Path] = []  # logs that were set aside, and may hold good rows
        self.folder = folder
        self.file = LogFile(folder) if folder else None
        self.memory_uri = f"file:/{os.urandom(8).hex()}?vfs=memdb"
        self._lock = threading.RLock()
        self._connection: apsw.Connection | None = None
        self._inode = self._size = 0
        self._closed = False

    def use[T](self, work: Work[T]) -> T | None:
        """None if the work failed. A damaged log is set aside, and the work given a new one."""
        with self._lock:
            for _ in range(0 if self._closed else 2):
                try:
                    return work(self._connect())
                except FAULTS as error:
                    if not self._recover(error):
                        break
            return None

    def write(self, work: Work[object]) -> bool:
        """One transaction. False if it was not stored."""

        def transact(connection: apsw.Connection) -> bool:
            connection.execute("BEGIN IMMEDIATE")

            work(connection)
            connection.execute("COMMIT")
            self.fault = None
            return True

        return bool(self.use(transact))

    def probe(self) -> None:
        """Brings `fault` up to date, with a write that changes nothing."""
        self.write(lambda connection: connection.pragma("user_version", FORMAT))

    def start_afresh(self) -> None:
        """Sets the log aside, for damage that only a reader has met."""
        with self._lock:
            self._recover(DamagedError())

    def flush(self) -> None:
        """Waits for the disk, after which a power cut loses nothing."""
        self.use(lambda connection: connection.pragma("wal_checkpoint"))
        self.probe()  # the first write after a checkpoint waits for the disk too

    def close(self) -> None:
        with self._lock:
            self._disconnect(tidy=True)
            self._closed = True

    def _connect(self) -> apsw.Connection:
        if not self.file:
            if not self._connection:
                self._connection = apsw.Connection(self.memory_uri, flags=OPEN_FLAGS)
                self._connection.execute(TABLES + TOTALS)
            return self._connection
        if self._connection:
            # An open connection would not notice its file being removed, replaced or cut short.
            if self.file.is_missing() or (status := self.file.path.stat()).st_ino != self._inode:
                self._disconnect()
            elif status.st_size < self._size:
                raise DamagedError
        self._connection = self._connection or self.file.open()
        status = self.file.path.stat()
        self._inode, self._size = status.st_ino, status.st_size
        return self._connection

    def _disconnect(self, *, tidy: bool = False) -> None:
        if self._connection:
            with suppress(apsw.Error):
                self._connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, not tidy)
                self._connection.close()
        self._connection = None

    def _recover(self, error: Exception) -> bool:
        """True if the log was set aside."""
        if self.file:
            self._disconnect()  # only a new connection sees that it may write again
            if is_damage(error):
                try:
                    self.unrescued.append(self.file.set_aside())
                except OSError as refusal:
                    error = refusal
                else:
                    return True
        elif self._connection and self._connection.in_transaction:
            self._connection.execute("ROLLBACK")
        self.fault = problem_behind(error)
        return False
