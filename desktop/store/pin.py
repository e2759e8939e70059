"""The staff PIN: salted, hashed, and slow to guess."""

import os
import time
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta

from desktop.store.record import Record

PIN_NAME = "pin.json"
PIN_LENGTHS = range(4, 9)

# By the number of wrong tries in a row; the last holds from then on.
_WAIT_SECONDS = (0, 0, 0, 5, 15, 30, 60, 120, 300)


class PinState(Enum):
    UNSET = auto()
    SET = auto()
    LOST = auto()  # there may have been one, so only the command line may set another


def parse_pin(text: str) -> str:
    pin = text.strip()
    if not (pin.isascii() and pin.isdigit() and len(pin) in PIN_LENGTHS):
        raise ValueError(f"a PIN is {PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits")
    return pin


@dataclass(frozen=True, slots=True)
class Secret:
    salt: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    hash: Annotated[str, Meta(pattern="^[0-9a-f]{128}$")]


@dataclass(frozen=True, slots=True)
class SavedPin:
    secret: Secret | None = None
    wrong_tries: Annotated[int, Meta(ge=0)] = 0
    lost: bool = False


class Pin:
    """The file is read each time, so a PIN from the command line reaches a running kiosk."""

    def __init__(self, record: Record[SavedPin], *, expected: bool) -> None:
        """`expected`: something else in the folder suggests that there was a PIN."""
        self._record, self._expected = record, expected
        # A restart begins the wait afresh, so the date and time play no part in it.
        self._waiting_since = time.monotonic()

    @property
    def state(self) -> PinState:
        saved = self._saved()
        if saved.secret:
            return PinState.SET
        # The file is only ever made for a PIN, so even a file of rubbish shows there was one.
        lost = saved.lost or self._record.found or self._expected
        return PinState.LOST if lost else PinState.UNSET

    @property
    def wait_seconds(self) -> float:
        wait = _WAIT_SECONDS[min(self._saved().wrong_tries, len(_WAIT_SECONDS) - 1)]
        return max(0.0, wait - (time.monotonic() - self._waiting_since))

    def set(self, pin: str) -> bool:
        """False if it could not be stored, and may last only as long as this program."""
        salt = os.urandom(16).hex()
        secret = Secret(salt, _hash(parse_pin(pin), salt))
        return self._record.change({"secret": secret, "wrong_tries": 0, "lost": False})

    def check(self, pin: str) -> bool:
        saved = self._saved()
        if not saved.secret or self.wait_seconds:
            return False
        # Counted before it is judged: cutting the power earns no free try.
        self._record.change({"wrong_tries": min(saved.wrong_tries + 1, len(_WAIT_SECONDS))})
        right = _hash(pin, saved.secret.salt) == saved.secret.hash
        if right:
            self._record.change({"wrong_tries": 0})
        self._waiting_since = time.monotonic()
        return right

    def _saved(self) -> SavedPin:
        self._record.sync()
        return self._record.value


def _hash(pin: str, salt: str) -> str:
    import hashlib

    return hashlib.scrypt(pin.encode(errors="replace"), salt=salt.encode(), n=2**14, r=8, p=1).hex()
