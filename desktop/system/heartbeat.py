"""What the window tells its supervisor: a byte at a time, and often, to show it is not hung."""

import os
from enum import IntEnum
from typing import Self

SUPERVISED = "ICUMULUS_SUPERVISED"
"""Set for the window. It holds the name of the last `State` that the kiosk was in."""

FAULT = ord("!")
"""Sent once for each exception, between the beats."""

# The pipe to the supervisor arrives in place of standard input: every system hands that on, even
# to a program with no console, and nothing else writes to it.
_PIPE = 0


class State(IntEnum):
    UNLOCKED = ord("u")
    LOCKED = ord("l")
    LEAVING = ord("q")
    """The only state in which the window's end is the kiosk's end."""


class Heartbeat:
    def __init__(self, *, was_locked: bool) -> None:
        self.was_locked = was_locked
        """Whether this window takes the place of a locked one."""

    @classmethod
    def from_environment(cls) -> Self | None:
        """None when not supervised. Ask once: what this program starts must not inherit it."""
        if not (before := os.environ.pop(SUPERVISED, "")):
            return None
        os.set_blocking(_PIPE, False)
        return cls(was_locked=before == State.LOCKED.name)

    def beat(self, state: State) -> bool:
        """False when the supervisor is gone."""
        return _send(state)

    def report_fault(self) -> None:
        _send(FAULT)


def _send(byte: int) -> bool:
    try:
        os.write(_PIPE, bytes([byte]))
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return True
