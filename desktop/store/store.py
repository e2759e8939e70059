"""Everything that the exhibit remembers. Whatever happens to the disk, nothing here raises."""

import threading
from functools import partial
from pathlib import Path

from desktop.store.database import Database
from desktop.store.file import LogFile
from desktop.store.format1 import forget_entries
from desktop.store.problems import Problem, has_set_aside
from desktop.store.record import as_fields
from desktop.store.rescue import rescue
from desktop.store.saved import Saved
from desktop.store.settings import Settings
from desktop.store.visits import Visits

__all__ = ["Problem", "Store"]

_SETTLE_SECONDS = 1.0


class Store:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, everything stays in memory."""
        self.folder = folder
        self.saved = Saved(folder, writable=not (folder and LogFile(folder).is_newer()))
        self.database = Database(folder)
        self.pin = self.saved.pin
        self.visits = Visits(self.database, lambda: self.settings, self._settle_soon)
        self._settler: threading.Timer | None = None
        self._catching_up = threading.Lock()
        self._closed = False
        self.database.use(lambda _: None)  # an upgrade happens now, not under a visitor's click
        if self.saved.sync() and folder and self.saved.has_format_1:
            self.database.write(partial(forget_entries, folder))
        self._settle_soon()

    @property
    def settings(self) -> Settings:
        return self.saved.settings.value

    def save(self, settings: Settings) -> bool:
        """False if they are only in memory so far. What another program changed meanwhile stays."""
        old = as_fields(self.settings)
        changes = {name: new for name, new in as_fields(settings).items() if new != old[name]}
        stored = self.saved.settings.change(changes)
        self._settle_soon()
        return stored

    def sync(self) -> bool:
        """Takes other programs' settings, and writes whatever the folder lacks. It is cheap."""
        return all([self.saved.sync(), self.visits.sync()])

    @property
    def problems(self) -> set[Problem]:
        """Tries the disk, so the answer is as of now."""
        self.database.probe()
        self.sync()
        if self.database.unrescued:
            self._settle_soon()
        set_aside = Problem.SET_ASIDE if self.folder and has_set_aside(self.folder) else None
        faults = self.database.fault, self.saved.settings.fault, self.saved.secret.fault
        return set(filter(None, (*faults, set_aside)))

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            if settler := self._settler:
                settler.cancel()
            self.catch_up()
            self.database.close()

    def _settle_soon(self) -> None:
        if not (self._settler or self._closed):
            settler = threading.Timer(_SETTLE_SECONDS, self._settle)
            settler.daemon = True
            settler.start()
            self._settler = settler

    def _settle(self) -> None:
        """Waits for the disk off the UI thread, and keeps trying for as long as it refuses."""
        self._settler = None
        saved = self.catch_up()
        self.database.flush()
        if self.folder and (self.database.fault or not saved):
            self._settle_soon()

    def catch_up(self) -> bool:
        """`sync`, and then the slow rescue of any log that was set aside."""
        with self._catching_up:
            saved, waiting = self.sync(), self.database.unrescued
            while waiting and rescue(waiting[0], self.database):
                del waiting[0]
            return saved
