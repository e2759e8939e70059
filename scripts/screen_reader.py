"""Plays by keyboard with Orca listening, and prints each key with what Orca then speaks.

Needs Xvfb, openbox, dbus-daemon, at-spi2-core and an Orca that speaks announcements, such
as 48. It has a display and a session bus of its own, and makes no sound.
"""

import argparse
import os
import pty
import re
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from threading import Event, Thread

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.app import application, assemble
from desktop.play.screen import GameScreen
from desktop.selftest.clock import FastClock
from desktop.selftest.robot import Robot
from desktop.store.store import Store
from desktop.ui.panel import announce
from scripts.benchmarks.rig import desktop, running

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*)' (?:\{.*\}|None)$")
_MARK = re.compile(r" ?Mark [\d.]+")
_MOST_TABS = 30


class Listener:
    """A visitor who cannot see. Orca's log comes through a terminal, and so line by line."""

    def __init__(self, robot: Robot, log: int) -> None:
        self.robot, self._speaking, self._caught_up = robot, False, Event()
        Thread(target=self._hear, args=(log,), daemon=True).start()

    def _hear(self, log: int) -> None:
        lines = os.fdopen(log, errors="replace")
        for line in lines:
            while "SPEECH OUTPUT: '" in line and not _SPEECH.search(line):
                line = f"{line.rstrip()} / {next(lines).lstrip()}"
            said = _SPEECH.search(line)
            if said:
                words, marks = _MARK.subn("", said[1])
                if words:
                    print(f"    {words.strip()}", flush=True)
                    self._speaking = True
                if marks:
                    self._caught_up.set()
            elif self._speaking and "Interrupting presentation" in line:
                print("    (cut off)", flush=True)
                self._speaking = False

    def await_speech(self) -> None:
        self._speaking = False
        self.robot.wait(lambda: self._speaking, 120)
        settled = time.monotonic() + 2
        self.robot.wait(lambda: time.monotonic() > settled)

    def pause(self) -> None:
        """Until the screen is still, and Orca has had its say."""
        robot = self.robot
        self._catch_up()  # Qt holds each key back until Orca has seen it
        robot.settle()
        robot.wait(lambda: not robot.screen.is_playing() and robot.screen.bar.isEnabled(), 120)
        self._catch_up()

    def _catch_up(self) -> None:
        """Waits until Orca comes to a mark, sent after all else."""
        self._caught_up.clear()
        announce(self.robot.window, f"Mark {time.monotonic()}")  # Orca drops a repeated text
        self.robot.wait(self._caught_up.is_set, 60)

    def _note(self, typed: str) -> None:
        self._speaking = False
        print(f"[{typed}]", flush=True)

    def key(self, *names: str) -> None:
        for name in names:
            self._note(name)
            self.robot.key(Qt.Key[f"Key_{name}"])
            self.pause()

    def type(self, text: str) -> None:
        self._note(text)
        QTest.keyClicks(self.robot.window.focusWidget(), text)
        self.pause()

    def use(self, name: str) -> None:
        """Tabs to a control, and presses it."""
        for _ in range(_MOST_TABS):
            if self.robot.window.focusWidget().accessibleName().startswith(name):
                self.key("Return")
                return
            self.key("Tab")
        raise LookupError(f"Tab does not reach {name!r}")

    def play_out(self) -> None:
        while not self.robot.on(GameScreen).finale:
            self.key("Return")


def _dice(visitor: Listener) -> None:
    visitor.use("HorseDiceCipher: Set up")
    visitor.key("Return")
    for answer in "Zoe", "7", "", "up", "be", "":
        visitor.type(answer)
        visitor.key("Return")
    visitor.play_out()


def _rooms(visitor: Listener) -> None:
    visitor.use("Monster Battle: Quick play")
    visitor.use("How to play")
    visitor.use("Got it")
    visitor.play_out()


def _bullseye(visitor: Listener) -> None:
    visitor.use("Bullseye: Quick play")
    visitor.key("Return", "1")
    visitor.use("Hint")
    visitor.use("Throw again")
    visitor.play_out()
    visitor.use("Luck or skill?")


def _treasure(visitor: Listener) -> None:
    visitor.use("Treasure Run: Quick play")
    visitor.key("Return")
    visitor.use("Hint")
    visitor.use("Open door")
    visitor.play_out()
    visitor.use("The other doors")


def _workshop(visitor: Listener) -> None:
    visitor.use("Cipher workshop")
    visitor.use("Break the code")
    visitor.key("Left", "Left")
    visitor.use("Hint")


def _numbers(visitor: Listener) -> None:
    visitor.use("The numbers")
    visitor.use("300")
    visitor.use("Start")
    visitor.key(*["Tab"] * 6)


def _language(visitor: Listener) -> None:
    visitor.use("Access")
    visitor.use("High contrast")
    visitor.use("Done")
    visitor.use("Language")
    visitor.use("Deutsch")
    visitor.key("Tab", "Tab")


TRIALS: dict[str, Callable[[Listener], None]] = {
    trial.__name__.lstrip("_"): trial
    for trial in (_dice, _rooms, _bullseye, _treasure, _workshop, _numbers, _language)
}


def _try(names: list[str], home: Path) -> None:
    application()
    window = assemble(Store(home / "data"), FastClock(6))
    window.exhibit.save(volume=0)
    log, terminal = pty.openpty()
    with running("orca", "--debug-file", os.ttyname(terminal)) as orca, ExitStack() as ending:
        ending.callback(orca.kill)  # asked politely, it would wait for this thread's answers
        visitor = Listener(Robot(window), log)
        visitor.await_speech()  # "Screen reader on."
        window.open(fullscreen=True)
        visitor.await_speech()  # only now does Orca listen for announcements
        for name in names:
            print(f"\n== {name}")
            window.exhibit.chance.seed(1)
            window.exhibit.forget_visitor()
            window.go_home()
            visitor.pause()
            TRIALS[name](visitor)
    window.screens.close_all()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", choices=TRIALS, help="which to play (default: all)")
    names = parser.parse_args().trials or list(TRIALS)
    with desktop("1024x768") as env:
        home = Path(env["HOME"])
        bus = f"unix:path={home}/bus"
        os.environ.update(env, DBUS_SESSION_BUS_ADDRESS=bus, XDG_RUNTIME_DIR=str(home))
        os.environ.update(QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", SPEECHD_CMD="/bin/false")
        os.environ["QT_LOGGING_RULES"] = "qt.accessibility.atspi=false"  # on closed screens
        os.environ.pop("AT_SPI_BUS_ADDRESS", None)
        with running("dbus-daemon", "--session", "--nofork", f"--address={bus}"):
            time.sleep(0.5)
            _try(names, home)


if __name__ == "__main__":
    main()
