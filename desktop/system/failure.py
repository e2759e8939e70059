"""How the program ends when it cannot go on: one line and a status, never a traceback."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

_INTERRUPTED = 130
_NO_ROOM_FOR_LIBRARY = "failed to map segment"  # as Linux's loader puts it


class Failure(Exception):
    """Raise it in any command. Its text becomes the one line, after `icumulus: `."""


def exit_status(run: Callable[[], int | None]) -> int:
    """Runs the whole program. Under `python -X dev`, an error keeps its traceback."""
    try:
        try:
            return run() or 0
        finally:
            if sys.stdout:
                sys.stdout.flush()  # a full disk may show only now
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(f"icumulus: {_cause(error)}")
        return 1
    finally:
        _drop_unwritten(sys.stdout)
        _drop_unwritten(sys.stderr)


def complain(text: str) -> None:
    """Writes one line to stderr, if there is one to write to."""
    if sys.stderr:
        with suppress(OSError):
            print(*text.splitlines(), file=sys.stderr, flush=True)


def _cause(error: BaseException) -> str:
    match error:
        case Failure():
            return str(error)
        case MemoryError():
            return "there is not enough memory"
        case OSError(strerror=str(reason), filename=file):
            return f"{file or 'input or output failed'}: {reason}"
        case ImportError(__cause__=ImportError() as first):
            return _cause(first)  # NumPy wraps a library that will not load in a page of advice
        case ImportError(name=str(module)) if _NO_ROOM_FOR_LIBRARY in str(error):
            return f"could not load {module}: there may not be enough memory"
    return f"{type(error).__name__}: {error}"


def _drop_unwritten(stream: TextIO | None) -> None:
    """Or Python would try it again on the way out, and complain in lines of its own."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
