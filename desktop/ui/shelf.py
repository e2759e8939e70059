"""Keeps the first screen's pictures on disk, so that the next start need not draw them again.

A second core reads them while the window is built. Each is a PNG, whose checksums show any damage,
named after the build and the picture's key. The folder holds only what the last start used.
"""

import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QImageReader, QPixmap

from desktop.store.folder import cache_folder

_MOST_PICTURES = 24
_QUICK_COMPRESSION = 80  # Qt calls it quality, though a PNG loses nothing


class Shelf:
    def __init__(self, folder: Path, build: str) -> None:
        """`build` must change whenever the code or art that draws the pictures may have."""
        self._folder, self._build = folder, build
        self._found: dict[str, QImage] = {}
        self._used: dict[str, QImage] = {}
        self.is_open = True
        """Until the first screen has been painted."""
        self._worker = Thread(target=self._read)
        self._worker.start()

    def picture(self, key: str, draw: Callable[[], QPixmap]) -> QPixmap:
        """The picture that an earlier start kept under this key, or else a new one."""
        if not self.is_open or len(self._used) >= _MOST_PICTURES:
            return draw()
        if not self._used:
            self.wait()
            QTimer.singleShot(0, self._close)  # a window is painted whole, between two events
        name = f"{zlib.crc32(f'{self._build} {key}'.encode(errors='replace')):08x}.png"
        pixmap = QPixmap.fromImage(self._found[name]) if name in self._found else draw()
        self._used[name] = pixmap.toImage()
        return pixmap

    def wait(self) -> None:
        """For the reading or writing that is under way."""
        self._worker.join()

    def _close(self) -> None:
        self.is_open = False
        self._worker = Thread(target=self._write)
        self._worker.start()

    def _files(self) -> list[Path]:
        return list(self._folder.glob("*.png"))

    def _read(self) -> None:
        for file in self._files()[:_MOST_PICTURES]:
            image = QImageReader(str(file), b"png").read()
            if not image.isNull():
                self._found[file.name] = image

    def _write(self) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for file in self._files():
                if file.name not in self._used:
                    file.unlink()
            for name in self._used.keys() - self._found.keys():
                self._used[name].save(str(self._folder / name), None, _QUICK_COMPRESSION)
        self._found.clear()
        self._used.clear()


def shelf_of_built_app() -> Shelf | None:
    """None in a checkout, where the code can change between two starts."""
    if not getattr(sys, "frozen", False):
        return None
    program = Path(sys.executable).stat()
    return Shelf(cache_folder() / "pictures", f"{program.st_size} {program.st_mtime_ns}")
