"""`icumulus staff set-pin`."""

import sys
from contextlib import closing
from getpass import getpass
from pathlib import Path

from desktop.store.pin import parse_pin
from desktop.store.store import Problem, Store

_CAUSES = (
    (Problem.NEWER_VERSION, "the store there is from a newer version"),
    (Problem.DISK_FULL, "the disk is full"),
)


def set_pin(folder: Path) -> int:
    """Sets or recovers the PIN, and returns the exit status."""
    try:
        pin = _ask_twice()
    except ValueError as error:
        return _fail(str(error))
    with closing(Store(folder)) as store:
        if not store.pin.set(pin):
            problems = store.problems
            causes = (cause for problem, cause in _CAUSES if problem in problems)
            cause = next(causes, "the store there cannot be written")
            return _fail(f"could not store the PIN in {folder}: {cause}")
    print("The staff PIN is set.")
    return 0


def _ask_twice() -> str:
    pin = parse_pin(_ask("New PIN: "))
    again = _ask("The same again: ").strip()
    # A script need not repeat itself.
    if again != pin and (again or sys.stdin.isatty()):
        raise ValueError("the two PINs differ")
    return pin


def _ask(prompt: str) -> str:
    if sys.stdin is None:
        raise ValueError("there is no standard input to read the PIN from")
    try:
        return getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline(100)
    except EOFError:
        return ""


def _fail(cause: str) -> int:
    print(f"icumulus: {cause}", file=sys.stderr)
    return 1
