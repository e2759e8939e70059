"""Finds a display. Left to itself, Qt would abort without one, or run unseen."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PLATFORM = "QT_QPA_PLATFORM"
NO_DISPLAY = "there is no display to open the window on"

_SCREEN_SAVER_RESET = 0


class XServer:
    """A connection of our own to the X server that DISPLAY names. It outlives a dead server."""

    def __init__(self) -> None:
        self._xcb = ctypes.CDLL("libxcb.so.1")
        self._xcb.xcb_connect.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._xcb.xcb_connect(None, None))

    @property
    def answers(self) -> bool:
        return not self._xcb.xcb_connection_has_error(self._connection)

    def put_off_screen_saver(self) -> None:
        self._xcb.xcb_force_screen_saver(self._connection, _SCREEN_SAVER_RESET)
        self._xcb.xcb_flush(self._connection)

    def close(self) -> None:
        self._xcb.xcb_disconnect(self._connection)


@contextmanager
def x_server() -> Iterator[XServer | None]:
    """None where there is none to talk to."""
    try:
        server = XServer()
    except OSError:  # X11's library is not installed
        yield None
        return
    try:
        yield server if server.answers else None
    finally:
        server.close()


def may_get_a_display() -> bool:
    """False if no display is even named, so that waiting for one would be in vain."""
    return not _needs_server() or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


@contextmanager
def display() -> Iterator[str | None]:
    """The Qt platforms that reach a display now ("" for Qt's own choice), or None if none does.

    X stays connected meanwhile, because a server resets when its last client leaves.
    """
    if not _needs_server():
        yield os.environ.get(PLATFORM, "")
        return
    with x_server() as server:
        reachable = {"wayland": _can_use_wayland(), "xcb": server is not None}
        yield ";".join(name for name, works in reachable.items() if works) or None


@contextmanager
def qt_on_display() -> Iterator[bool]:
    """Points Qt at a display that works. False if there is none."""
    with display() as platforms:
        if platforms:
            os.environ[PLATFORM] = platforms
        yield platforms is not None


def _needs_server() -> bool:
    """A platform that was asked for by name and needs no server, such as linuxfb, is obeyed."""
    wanted = os.environ.get(PLATFORM, "")
    return sys.platform == "linux" and (not wanted or wanted.startswith(("xcb", "wayland")))


def _can_use_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    has_plugin = not getattr(sys, "frozen", False)
    if sys.platform != "linux" or not (name and has_plugin) or os.environ.get(PLATFORM) == "xcb":
        return False
    import socket  # here, to keep the usual start fast

    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))) == 0
