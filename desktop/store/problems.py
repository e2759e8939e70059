"""What can be wrong with a data folder."""

import errno
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

import apsw

_SET_ASIDE = "damaged-"
_NO_ROOM = (
    apsw.SQLITE_FULL,
    apsw.SQLITE_IOERR_SHMOPEN,
    apsw.SQLITE_IOERR_SHMSIZE,
    apsw.SQLITE_IOERR_WRITE,
)


class Problem(Enum):
    SET_ASIDE = auto()
    NEWER_VERSION = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()


class DamagedError(OSError):
    def __init__(self) -> None:
        super().__init__("the store there is damaged")


class NewerVersionError(OSError):
    def __init__(self) -> None:
        super().__init__("the store there is from a newer version")


def problem_behind(error: Exception) -> Problem:
    match error:
        case NewerVersionError():
            return Problem.NEWER_VERSION
        case OSError(errno=errno.ENOSPC | errno.EDQUOT | errno.EFBIG):
            return Problem.DISK_FULL
        case apsw.Error() if getattr(error, "extendedresult", None) in _NO_ROOM:
            return Problem.DISK_FULL
    return Problem.READ_ONLY


def place_aside(path: Path) -> Path:
    """Where to keep a damaged file, so that nothing is ever thrown away."""
    return path.with_name(f"{_SET_ASIDE}{datetime.now():%Y-%m-%d-%H%M%S-%f}{path.suffix}")


def has_set_aside(folder: Path) -> bool:
    return any(folder.glob(f"{_SET_ASIDE}*"))
