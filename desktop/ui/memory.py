"""Keeps memory level over months.

Python's automatic collector also runs in workers, where it can crash on Qt's objects. And it
counts objects, not bytes, so it lets closed screens pile up with their pictures.
"""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject

from desktop.ui.motion import timer

_DUE, _OVERDUE = 400, 20_000  # new objects: those of a small screen, and of several large ones


class Collector(QObject):
    """Collects on the thread that makes it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._timer = timer(self, self._collect_if_due, 250)
        self._timer.start()

    def make_way(self) -> None:
        """For the answer to a press. A long run of presses cannot put it off for ever."""
        if _new_objects() < _OVERDUE:
            self._timer.start()

    def _collect_if_due(self) -> None:
        if _new_objects() > _DUE:
            collect()


def keep_what_is_loaded() -> None:
    """It stays for good, so the collector need not search it again."""
    gc.freeze()


def _new_objects() -> int:
    return gc.get_count()[0]


def collect() -> None:
    gc.collect()
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)  # gives back the gaps that pictures leave in the heap
