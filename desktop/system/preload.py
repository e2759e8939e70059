"""Shortens the start on Linux: a second core loads Qt's libraries while the first runs Python."""

import ctypes
import os
import sys
from contextlib import suppress
from importlib import import_module
from threading import Thread

from desktop.system.heap import share_one_heap
from resources import package_file

# A library cannot load while another does, so those that are needed before Qt's go first.
_NEEDED_SOONER = "apsw", "msgspec", "unicodedata"
_LIBRARIES = (
    ("shiboken6", "libshiboken6.*"),
    ("PySide6", "QtWidgets.abi3.so"),
    ("PySide6", "QtGui.abi3.so"),
    ("PySide6", "QtCore.abi3.so"),
    ("PySide6", "Qt/plugins/platforms/libqxcb.so"),
)


def preload_qt() -> None:
    """Nothing waits for it. Whatever it has not loaded in time, Qt loads as usual."""
    if sys.platform == "linux":
        share_one_heap()
        for name in _NEEDED_SOONER:
            import_module(name)
        files = [bytes(package_file(package, pattern)) for package, pattern in _LIBRARIES]
        Thread(target=_load, args=[files]).start()


def _load(files: list[bytes]) -> None:
    # Calling dlopen as a C function lets go of the GIL, which ctypes.CDLL(file) would hold.
    libc = ctypes.CDLL(None)
    for file in files:
        libc.dlopen(file, os.RTLD_LAZY)
    with suppress(OSError):
        ctypes.CDLL("libfontconfig.so.1").FcInit()  # reads the system's font settings
