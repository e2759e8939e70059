"""Writing that a kill, a power cut or a pulled stick cannot leave half done."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_F_FULLFSYNC = 51

type Files = Mapping[str, Iterable[bytes]]
"""Each file's name, and its content in chunks."""


def write_atomically(path: Path, content: Iterable[bytes]) -> None:
    """Afterwards the file is as it was, or complete and on the disk. Raises OSError."""
    with drafting(path) as draft, draft.open("wb") as file:
        file.writelines(content)


def save_files(folder: Path, files: Files) -> list[Path]:
    """Saves all of them or none, and never over an earlier file. Raises OSError."""
    saved: list[Path] = []
    try:
        for name, content in files.items():
            path = unused(folder / name)
            write_atomically(path, content)
            saved.append(path)
    except BaseException:
        for path in saved:
            with suppress(OSError):
                path.unlink()
        raise
    return saved


def unused(path: Path) -> Path:
    """The path itself if nothing is there, or else with the first free number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in numbered if not free.exists()) if path.exists() else path


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a file to write, which takes the place of `path` once it is complete."""
    make_folder(path.parent)
    draft = path.with_name(f"{path.name}.new")
    try:
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if sys.platform == "win32":
        _sync(path, os.O_RDWR)  # Windows opens no folder; this flushes the file's entry in it
    sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    """With its parents, each of which is on the disk afterwards."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise NotADirectoryError(errno.ENOTDIR, "a file, not a folder", error.filename) from None
    for each in missing:
        sync_folder(each.parent)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        try:
            _sync(folder, os.O_RDONLY)
        except OSError as error:
            if error.errno != errno.EINVAL:  # some network shares cannot sync a folder
                raise


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # where fsync stops at the drive's cache
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(descriptor, _F_FULLFSYNC)
    finally:
        os.close(descriptor)
