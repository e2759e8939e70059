"""Keeps the PC from sleeping, and its display too while the exhibit is open."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from desktop.system.display import x_server

_RELEASE_SECONDS = 2
_NUDGE_SECONDS = 0.5  # X's screen saver can be set as short as one second
_WAKE_DISPLAY = {"linux": ("xset", "dpms", "force", "on"), "darwin": ("caffeinate", "-u")}


@contextmanager
def stay_awake(*, display: bool, wake_it: bool = False) -> Iterator[None]:
    """As far as the system allows, and in silence where it does not.

    `wake_it` also turns on a display that has gone to sleep.
    """
    done = threading.Event()
    # In a thread, because loading wakepy and asking the desktop would delay the first screen.
    keeper = threading.Thread(target=_keep_awake, args=(done, display, wake_it), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        done.set()
        keeper.join(_RELEASE_SECONDS)


def _keep_awake(done: threading.Event, display: bool, wake_it: bool) -> None:
    from wakepy import keep

    with ExitStack() as held:
        with suppress(Exception):
            held.enter_context((keep.presenting if display else keep.running)(on_fail="pass"))
        if wake_it:
            _wake_display()
        # A bare X server has no desktop for wakepy to ask.
        server = held.enter_context(x_server()) if display and sys.platform == "linux" else None
        while server and not done.wait(_NUDGE_SECONDS):
            server.put_off_screen_saver()
        done.wait()


def _wake_display() -> None:
    """On Windows, asking the display to stay on is enough."""
    if command := _WAKE_DISPLAY.get(sys.platform):
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
