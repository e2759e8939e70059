"""Where files can go and come from. A file dialog would lead out of the kiosk."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths, QStorageInfo

from desktop.store.atomic import Files, save_files
from desktop.ui.phrases import Text, tr
from engine.progress import Progress

FOLDER_NAME = "iCumulus"

_MOST_DRIVES = 3
_LONGEST_NAME = 16
_MOUNT_PLACES = "/media/", "/run/media/", "/mnt/", "/Volumes/"
_STICK_FORMATS = "vfat", "msdos", "exfat", "fat", "fat32"
_NETWORK_FORMATS = "nfs", "cifs", "smb", "afp", "webdav", "davfs", "fuse.sshfs", "9p"
_WINDOWS_REMOVABLE, _WINDOWS_REMOTE = 2, 4  # of GetDriveType


class Drive(NamedTuple):
    root: Path
    name: str
    writable: bool = True
    removable: bool = False
    remote: bool = False


def drives(*, writable: bool = False) -> list[Drive]:
    """The few that staff most likely mean: sticks first, and network shares last."""
    found = [drive for drive in _mounted() if drive.writable or not writable]
    found.sort(key=lambda drive: (drive.remote, not drive.removable, not drive.writable))
    return found[:_MOST_DRIVES]


def destinations(*, writable: bool = True) -> dict[Path, Text]:
    """The exhibit's folder on each drive and in Documents, which may not exist yet.

    The first is the best default: a stick, if there is one.
    """
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    found = drives(writable=writable)
    sticks: dict[Path, Text] = {d.root / FOLDER_NAME: d.name for d in found if d.removable}
    others: dict[Path, Text] = {d.root / FOLDER_NAME: d.name for d in found if not d.removable}
    return sticks | {Path(documents, FOLDER_NAME): tr("Documents")} | others


def save_all(folder: Path, files: Files, progress: Progress) -> list[Path]:
    """`save_files`, for a job: if that is cancelled, no file is left."""

    def watched(chunks: Iterable[bytes], done: int) -> Iterable[bytes]:
        for chunk in chunks:
            progress(done, len(files))
            yield chunk

    return save_files(folder, {name: watched(files[name], at) for at, name in enumerate(files)})


def _mounted() -> list[Drive]:
    return [
        _describe(volume)
        for volume in QStorageInfo.mountedVolumes()
        if volume.rootPath().startswith(_MOUNT_PLACES) or volume.rootPath()[1:] == ":/"
        if volume.isReady() and not volume.isRoot()
    ]


def _describe(volume: QStorageInfo) -> Drive:
    root = Path(volume.rootPath())
    name = (volume.name() or root.name or str(root))[:_LONGEST_NAME]
    writable = not volume.isReadOnly() and os.access(root, os.W_OK)
    file_system = os.fsdecode(bytes(volume.fileSystemType().data())).lower()
    removable, remote = file_system in _STICK_FORMATS, file_system.startswith(_NETWORK_FORMATS)
    if sys.platform == "win32":
        import ctypes

        kind = ctypes.windll.kernel32.GetDriveTypeW(str(root))
        removable, remote = removable or kind == _WINDOWS_REMOVABLE, kind == _WINDOWS_REMOTE
    elif sys.platform == "linux":
        device = Path(os.fsdecode(bytes(volume.device().data()))).name
        removable |= "/usb" in str(Path("/sys/class/block", device).resolve())
    return Drive(root, name, writable, removable and not remote, remote)
