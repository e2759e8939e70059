"""The kiosk's record of its uptime and mishaps, day by day. Its supervisor writes it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import msgspec

from desktop.store.atomic import write_atomically

HEALTH_NAME = "health.json"
DAYS_SHOWN = 30

_DAYS_KEPT = 2 * DAYS_SHOWN  # so that some days with a wrong clock push out none that is shown
_LARGEST_FILE = 100_000
_SAVE_EVERY_SECONDS = 60


class Mishap(StrEnum):
    CRASH = auto()
    HANG = auto()
    UNCLEAN_STOP = auto()  # the supervisor was cut off, by a power cut or a kill
    FAULT = auto()  # an exception, which the window outlived


class Day(msgspec.Struct):
    up_seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0
    mishaps: dict[Mishap, Annotated[int, msgspec.Meta(ge=0, le=2**24)]] = {}

    def count(self, mishap: Mishap) -> int:
        return self.mishaps.get(mishap, 0)


class _Record(msgspec.Struct):
    running: bool = False
    days: dict[date, Day] = {}


class Health:
    """The last 30 days, oldest first."""

    def __init__(self, folder: Path | None, today: date) -> None:
        recorded = _read(folder).days if folder else {}
        dates = (today - timedelta(ago) for ago in reversed(range(DAYS_SHOWN)))
        self.days = {when: recorded.get(when, Day()) for when in dates}

    @property
    def up_seconds(self) -> float:
        return sum(day.up_seconds for day in self.days.values())

    def count(self, *mishaps: Mishap) -> int:
        return sum(day.count(kind) for day in self.days.values() for kind in mishaps)


class Recorder:
    """Holds the record in memory too, so a deleted or full data folder loses none of it."""

    def __init__(self, folder: Path, today: Callable[[], date] = date.today) -> None:
        self._folder, self._today = folder, today
        self._record = _read(folder)
        self._unsaved_seconds = 0.0
        self.was_cut_off = self._record.running
        if self.was_cut_off:
            self.count(Mishap.UNCLEAN_STOP)

    def set_running(self, running: bool) -> None:
        """A record that is left running tells the next start of an unclean stop."""
        if running != self._record.running:
            self._record.running = running
            self._save()

    def count(self, mishap: Mishap, times: int = 1) -> None:
        day = self._day()
        day.mishaps[mishap] = day.count(mishap) + times
        self._save()

    def add_uptime(self, seconds: float) -> None:
        self._day().up_seconds += seconds
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= _SAVE_EVERY_SECONDS:
            self._save()

    def _day(self) -> Day:
        return self._record.days.setdefault(self._today(), Day())

    def _save(self) -> None:
        self._unsaved_seconds = 0
        self._record.days = dict(list(self._record.days.items())[-_DAYS_KEPT:])
        with suppress(OSError):
            write_atomically(self._folder / HEALTH_NAME, [msgspec.json.encode(self._record)])


def _read(folder: Path) -> _Record:
    try:
        with (folder / HEALTH_NAME).open("rb") as file:
            return msgspec.json.decode(file.read(_LARGEST_FILE), type=_Record)
    except OSError, ValueError, RecursionError, msgspec.DecodeError:
        return _Record()
