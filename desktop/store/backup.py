"""Copies of a data folder. Each is itself a data folder. All of this may run on a worker."""

import errno
import os
from contextlib import closing
from functools import partial
from itertools import batched
from pathlib import Path

import apsw

from desktop.store.atomic import drafting, write_atomically
from desktop.store.file import FILE_NAME, LogFile
from desktop.store.logs import Logs
from desktop.store.pin import PIN_NAME, PinState
from desktop.store.problems import DamagedError, NewerVersionError, Problem, problem_behind
from desktop.store.record import as_fields, encode
from desktop.store.rows import BATCH, Game, Visit, merge_rows
from desktop.store.saved import Saved
from desktop.store.settings import SETTINGS_NAME
from desktop.store.store import Store


def copy_settings(store: Store, folder: Path) -> None:
    """With the PIN's hash. Raises OSError."""
    write_atomically(folder / SETTINGS_NAME, [encode(store.settings)])
    if store.pin.state is PinState.SET:
        write_atomically(folder / PIN_NAME, [encode(store.saved.secret.value)])


def copy_visits(store: Store, folder: Path) -> None:
    """Raises OSError."""
    store.sync()
    with Logs(store.database) as logs, drafting(folder / FILE_NAME) as draft:
        draft.unlink(missing_ok=True)
        try:
            with closing(apsw.Connection(str(draft))) as copy:
                copy.pragma("journal_mode", "OFF")  # it is a draft
                with copy.backup("main", logs.connection, logs.names[0]) as backup:
                    backup.step()
        except apsw.Error as error:
            # SQLite words a failed step of a backup as "not an error".
            code = errno.ENOSPC if problem_behind(error) is Problem.DISK_FULL else errno.EIO
            raise OSError(code, os.strerror(code)) from error


def restore(store: Store, folder: Path, *, visits: bool) -> None:
    """Takes a folder's settings, its PIN if there is none here, and may add its visits.

    Raises OSError. If it is for what the folder holds, nothing has changed.
    """
    if LogFile(folder).is_newer():
        raise NewerVersionError
    source = Saved(folder, writable=False)
    has_log = not LogFile(folder).is_missing()
    if not source.is_whole or not (has_log or source.settings.found):
        raise DamagedError
    if visits and has_log:
        _add_visits(store, folder)
    stored = store.saved.settings.change(as_fields(source.settings.value))
    # An old PIN may have been forgotten, so the one that staff have just used stays.
    if (secret := source.secret.value.secret) and store.pin.state is not PinState.SET:
        stored &= store.saved.secret.change({"secret": secret, "wrong_tries": 0, "lost": False})
    if store.folder and not stored:
        raise OSError("the data folder cannot be written")


def _add_visits(store: Store, folder: Path) -> None:
    with Logs(folder) as logs:
        try:
            if logs.connection.execute(f"PRAGMA {logs.names[0]}.quick_check(1)").get != "ok":
                raise DamagedError
        except apsw.Error as error:
            raise DamagedError from error
        for kind in Game, Visit:
            for batch in batched(logs.rows(kind), BATCH, strict=False):
                if not store.database.write(partial(merge_rows, batch)):
                    raise OSError("the data folder cannot be written")
