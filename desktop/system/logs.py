"""The fault log. Writing to it never fails, and nothing that a visitor typed gets into it."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

LOG_NAME = "icumulus.log"
FILE_BYTES = 500_000
OLDER_FILES = 3

_INNERMOST_FRAMES = 40


def log_exception(folder: Path | None, error: BaseException) -> None:
    """Types and places only: an exception's message can quote a visitor."""
    log_line(folder, "\n".join(_describe(error, set())))


def log_line(folder: Path | None, text: str) -> None:
    if folder is None:
        return
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # Opened for each line, because the supervisor and the window share the file.
        handler = RotatingFileHandler(
            folder / LOG_NAME, "a", FILE_BYTES, OLDER_FILES, "utf-8", errors="backslashreplace"
        )
        # The usual handler would print the exception in hand, message and all.
        handler.handleError = lambda record: None  # type: ignore[method-assign]
        with closing(handler):
            handler.emit(makeLogRecord({"msg": f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}"}))


def read_log(folder: Path) -> Iterator[bytes]:
    """All of its files, oldest first."""
    endings = [f".{age}" for age in range(OLDER_FILES, 0, -1)]
    for ending in (*endings, ""):
        with suppress(FileNotFoundError):
            yield Path(folder, LOG_NAME + ending).read_bytes()


def _describe(error: BaseException, seen: set[int]) -> Iterator[str]:
    from traceback import walk_tb

    seen.add(id(error))
    yield type(error).__qualname__
    for frame, line in list(walk_tb(error.__traceback__))[-_INNERMOST_FRAMES:]:
        yield f"  {frame.f_code.co_filename}:{line} in {frame.f_code.co_qualname}"
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        if cause is not None and id(cause) not in seen:
            yield "caused by"
            yield from _describe(cause, seen)
