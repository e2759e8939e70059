"""Someone at an X display, with a mouse, who waits for the picture to rest before going on."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from scripts.packaging import TITLE
from scripts.packaging.trial.twin import A_GAME, PIN, places

_PATIENCE_SECONDS = 300  # Wine on an emulated processor is slow
_REST_SECONDS = 2
_FEW_COLOURS = 300  # more than a bare desktop has
_CARET_PIXELS = 100  # it blinks for ever


def wait_for[T](what: str, find: Callable[[], T]) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise SystemExit(f"FAILED: waited in vain for {what}")
        time.sleep(0.25)
    return found


def expect(what: str, found: object, wanted: object = True) -> None:
    if found != wanted:
        raise SystemExit(f"FAILED: {what}: expected {wanted!r}, found {found!r}")
    print(f"ok: {what}", flush=True)


class Visitor:
    def __init__(self, desktop: dict[str, str], pictures: Path | None) -> None:
        """`desktop` is the environment that `rig.desktop` gives."""
        self._desktop, self._pictures = desktop, pictures
        self._frame_buffer = Path(desktop["HOME"], "Xvfb_screen0")
        self._pictures_taken = 0

    def windows(self) -> dict[str, str]:
        """The titles of the open windows, by their ids."""
        rows = (line.split(maxsplit=3) for line in self._run("wmctrl", "-l").splitlines())
        return {row[0]: row[-1] for row in rows}

    def exhibit(self, *, other_than: str = "") -> str:
        """Waits for its window, and returns the id."""

        def ids() -> list[str]:
            return [
                id for id, title in self.windows().items() if title == TITLE and id != other_than
            ]

        wait_for("the exhibit's window", ids)
        wait_for("its first paint", lambda: len(np.unique(self._pixels()[::101])) > _FEW_COLOURS)
        self.rest()
        return wait_for("the exhibit's window", ids)[0]

    def size(self, window: str) -> tuple[int, int]:
        width, height = self._run("xdotool", "getwindowgeometry", window).split()[-1].split("x")
        return int(width), int(height)

    def process(self, window: str) -> int:
        return int(self._run("xdotool", "getwindowpid", window))

    def click(self, *names: str, locked: bool = False) -> None:
        """Buttons of the exhibit, which must be at home."""
        window = self.exhibit()
        for x, y in places(*names, size=self.size(window), locked=locked):
            self._run("xdotool", "mousemove", "--window", window, str(x), str(y), "click", "1")
            self.rest()

    def play(self) -> None:
        self.click(*A_GAME)
        self.take_picture("game")

    def as_staff(self, button: str) -> None:
        """Presses a button on the staff's kiosk page."""
        self.click("Staff", *PIN, "OK", "Kiosk", button, locked=True)

    def press(self, key: str) -> None:
        self._run("xdotool", "key", key)

    def close(self, window: str) -> None:
        self._run("wmctrl", "-ic", window)

    def rest(self) -> None:
        picture, since = self._pixels(), time.monotonic()

        def has_rested() -> bool:
            nonlocal picture, since
            now = self._pixels()
            if np.count_nonzero(now != picture) > _CARET_PIXELS:
                picture, since = now, time.monotonic()
            return time.monotonic() - since > _REST_SECONDS

        wait_for("the picture to rest", has_rested)

    def take_picture(self, name: str) -> None:
        if self._pictures:
            self._pictures.mkdir(parents=True, exist_ok=True)
            self._pictures_taken += 1
            file = self._pictures / f"{self._pictures_taken:02}-{name}.png"
            self._run("import", "-window", "root", str(file))

    def _pixels(self) -> NDArray[np.uint32]:
        return np.fromfile(self._frame_buffer, np.uint32)

    def _run(self, *command: str) -> str:
        """Empty if it fails, as when a window has just closed."""
        return subprocess.run(command, env=self._desktop, capture_output=True, text=True).stdout
