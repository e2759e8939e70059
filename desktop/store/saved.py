"""The settings and the PIN of a data folder, in whichever format it is."""

from pathlib import Path

from desktop.store.format1 import Entries, read_entries
from desktop.store.pin import PIN_NAME, Pin, PinState, SavedPin
from desktop.store.record import Record
from desktop.store.settings import SETTINGS_NAME, Settings


class Saved:
    def __init__(self, folder: Path | None, *, writable: bool) -> None:
        self.settings = Record(Settings, folder and folder / SETTINGS_NAME, writable=writable)
        self.secret = Record(SavedPin, folder and folder / PIN_NAME, writable=writable)
        old = read_entries(folder) if folder else Entries({}, {}, found=False, complete=True)
        # A file of format 2 shows that its part of format 1 was taken over, or never existed.
        taken_over = self.settings.found or self.secret.found
        if not self.secret.found and (old.pin.get("secret") or not taken_over):
            self.secret.change(old.pin)
        if self.settings.found:
            lost = "kiosk" not in self.settings.known
        else:
            lost = old.settings is None
            self.settings.change(old.settings or {})
        unsure = not (old.complete or taken_over)
        self.pin = Pin(self.secret, expected=self.settings.value.kiosk or unsure)
        if lost and self.pin.state is not PinState.UNSET:
            self.settings.change({"kiosk": True})  # in doubt, the exhibit stays locked
        self.is_whole = not (lost or unsure)
        self.has_format_1 = old.found and old.complete

    def sync(self) -> bool:
        """False if something is only in memory."""
        return all([self.settings.sync(), self.secret.sync()])
