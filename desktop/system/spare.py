"""The supervisor's memory of the settings and the PIN, for a data folder that gets deleted."""

from contextlib import suppress
from pathlib import Path

from desktop.store.atomic import write_atomically
from desktop.store.pin import PIN_NAME
from desktop.store.settings import SETTINGS_NAME


class Spare:
    """A running window refills its folder itself. This is for one that dies first."""

    def __init__(self, folder: Path) -> None:
        self._paths = folder / SETTINGS_NAME, folder / PIN_NAME
        self._contents: dict[Path, bytes] = {}

    def renew(self) -> None:
        for path in self._paths:
            with suppress(OSError):
                self._contents[path] = path.read_bytes()

    def put_back_what_is_missing(self) -> None:
        for path, content in self._contents.items():
            with suppress(OSError):
                if not path.exists():
                    write_atomically(path, [content])
