"""One kiosk for each data folder.

The claim dies with its process, and lies outside the folder, which may be deleted or read-only.
"""

import errno
import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path


def only_instance(folder: Path) -> AbstractContextManager[bool]:
    """False if another process has the folder."""
    path = os.fsencode(os.path.normcase(folder.resolve()))
    return _claim(f"icumulus-{hashlib.sha256(path).hexdigest()[:32]}")


if sys.platform == "win32":
    import ctypes

    _ERROR_ALREADY_EXISTS = 183

    @contextmanager
    def _claim(name: str) -> Iterator[bool]:
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateMutexW.restype = ctypes.c_void_p
        mutex = kernel.CreateMutexW(None, False, name)
        try:
            yield ctypes.get_last_error() != _ERROR_ALREADY_EXISTS
        finally:
            kernel.CloseHandle(ctypes.c_void_p(mutex))

elif sys.platform == "linux":
    import socket

    @contextmanager
    def _claim(name: str) -> Iterator[bool]:
        """An abstract socket's name is held by the kernel alone. Nothing listens on it."""
        with socket.socket(socket.AF_UNIX) as holder:
            yield _is_free(lambda: holder.bind(f"\0{name}"))

else:
    import fcntl

    from platformdirs import user_cache_path

    @contextmanager
    def _claim(name: str) -> Iterator[bool]:
        cache = user_cache_path("icumulus", appauthor=False, ensure_exists=True)
        with (cache / name).open("a") as holder:
            yield _is_free(lambda: fcntl.flock(holder, fcntl.LOCK_EX | fcntl.LOCK_NB))


def _is_free(take: Callable[[], None]) -> bool:
    """Only a rival counts: a system that cannot lock must not keep the exhibit shut."""
    try:
        take()
    except OSError as error:
        return error.errno not in (errno.EADDRINUSE, errno.EWOULDBLOCK)
    return True
