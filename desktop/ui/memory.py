"""Keeps memory level over months.

Python's automatic collector also runs in workers, where it can crash on Qt's objects. And it
counts objects, not bytes, so it lets closed screens pile up with their pictures.
"""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject

from desktop.ui.motion import timer

_NEW_OBJECTS = 400  # about a screen's worth


def collect_on_this_thread(parent: QObject) -> None:
    gc.disable()
    timer(parent, _collect_if_due, 250).start()


def keep_what_is_loaded() -> None:
    """It stays for good, so the collector need not search it again."""
    gc.freeze()


def _collect_if_due() -> None:
    if gc.get_count()[0] > _NEW_OBJECTS:
        collect()


def collect() -> None:
    gc.collect()
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)  # gives back the gaps that pictures leave in the heap
