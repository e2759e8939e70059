"""Backups on a stick. Each is a folder that is itself a data folder. None of this touches Qt."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from desktop.store import backup
from desktop.store.atomic import sync_folder, unused, write_atomically
from desktop.store.file import FILE_NAME
from desktop.store.rows import pc_name
from desktop.store.settings import SETTINGS_NAME
from desktop.store.store import Store
from desktop.words.content import LOGO_FOLDER
from desktop.words.phrasebook import PACKS_FOLDER

OWN_FOLDERS = LOGO_FOLDER, PACKS_FOLDER
"""The museum's own files in a data folder: its logo, and its language packs."""
MOST_OWN_BYTES = 50_000_000

_UNFINISHED = "unfinished-"


class TooLargeError(OSError):
    def __init__(self) -> None:
        super().__init__("the logo and language packs there are too large")


class Backup(NamedTuple):
    folder: Path
    made: datetime
    has_visits: bool


def back_up(store: Store, into: Path, now: datetime, *, visits: bool) -> Path:
    """Makes a new folder, which gets its name only once it is complete. Raises OSError."""
    pc = pc_name().partition(".")[0]
    folder = unused(into / f"{'backup' if visits else 'settings'}-{now:%Y-%m-%d}-{pc}")
    draft = unused(folder.with_name(_UNFINISHED + folder.name))
    try:
        backup.copy_settings(store, draft)
        if visits:
            backup.copy_visits(store, draft)
        if store.folder:
            _write(_read_own_files(store.folder), draft)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    sync_folder(into)
    return folder


def find_backups(places: Iterable[Path]) -> list[Backup]:
    """Newest first. A data folder that was copied there by hand counts too."""
    found = []
    for folder in (folder for place in places for folder in place.glob("*/")):
        files = [file for name in (SETTINGS_NAME, FILE_NAME) for file in folder.glob(name)]
        if files and not folder.name.startswith(_UNFINISHED):
            with suppress(OSError, OverflowError, ValueError):
                made = datetime.fromtimestamp(max(file.stat().st_mtime for file in files))
                found.append(Backup(folder, made, has_visits=files[-1].name == FILE_NAME))
    return sorted(found, key=lambda each: each.made, reverse=True)


def restore(store: Store, folder: Path, *, visits: bool) -> None:
    """Raises OSError. If that is for what the folder holds, nothing has changed."""
    own_files, before = _read_own_files(folder), store.settings
    backup.restore(store, folder, visits=visits)
    # These two describe this PC, not the exhibit.
    store.save(replace(store.settings, screen=before.screen, out_of_order=before.out_of_order))
    if store.folder:
        _write(own_files, store.folder)


def _read_own_files(folder: Path) -> dict[Path, bytes]:
    files = list(_own_files(folder))
    if sum(file.stat().st_size for file in files) > MOST_OWN_BYTES:
        raise TooLargeError
    return {file.relative_to(folder): file.read_bytes() for file in files}


def _own_files(folder: Path) -> Iterator[Path]:
    """Without the hidden files that macOS leaves on a stick."""
    for name in OWN_FOLDERS:
        yield from (file for file in (folder / name).rglob("[!.]*") if file.is_file())


def _write(files: dict[Path, bytes], folder: Path) -> None:
    for name, content in files.items():
        write_atomically(folder / name, [content])
