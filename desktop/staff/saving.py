"""Where exports can go, and writing them whole or not at all."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QStorageInfo

from desktop.play.charts.exports import Files
from desktop.store.atomic import write_atomically
from desktop.ui.phrases import Text, tr
from engine.progress import Progress

FOLDER_NAME = "iCumulus"


def destinations() -> dict[Path, Text]:
    """The user's documents and plugged-in drives. A file dialog would lead out of the kiosk."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places: dict[Path, Text] = {Path(documents, FOLDER_NAME): tr("Documents")}
    for volume in QStorageInfo.mountedVolumes():
        root = volume.rootPath()
        plugged_in = root.startswith(("/media/", "/run/media/", "/Volumes/")) or root[1:] == ":/"
        if plugged_in and volume.isReady() and not volume.isRoot() and len(places) < 4:
            places[Path(root, FOLDER_NAME)] = (volume.name() or Path(root).name or root)[:16]
    return places


def save_all(folder: Path, files: Files, progress: Progress) -> list[Path]:
    """Raises OSError. An earlier export is never overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    saved = []
    for done, (name, chunks) in enumerate(files.items()):
        path = Path(folder, name)
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        saved.append(next(p for p in numbered if not p.exists()) if path.exists() else path)
        write_atomically(saved[-1], _watched(chunks, progress, done, len(files)))
    return saved


def _watched(chunks: Iterable[bytes], progress: Progress, done: int, total: int) -> Iterable[bytes]:
    for chunk in chunks:
        progress(done, total)
        yield chunk
