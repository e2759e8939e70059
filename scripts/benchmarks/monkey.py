"""Random clicks, drags, keys and two fingers against the locked kiosk, in every look."""

import sys
import traceback
from collections import Counter
from functools import partial
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.kiosk.attendant import Attendant
from desktop.kiosk.lock import Lock
from desktop.selftest.fingers import Fingers
from desktop.selftest.robot import Robot
from desktop.staff.panel import StaffPanel
from desktop.ui.button import Button
from desktop.ui.look import TEXT_SCALES
from desktop.ui.pages import reveal
from desktop.ui.panel import descendants
from desktop.words.languages import built_in_codes
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window, let_run

_Held = Qt.KeyboardModifier
_KEYS = [
    Qt.Key(code)
    for code in (
        *range(0x20, 0x5B),
        *range(0x01000000, 0x0100000A),
        *range(0x01000010, 0x01000018),
        *range(0x01000030, 0x0100003C),
    )
]
_KEYS += [Qt.Key.Key_Menu, Qt.Key.Key_Help, *[Qt.Key.Key_Tab, Qt.Key.Key_Return] * 12]
_HELD = [
    _Held.ControlModifier,
    _Held.AltModifier,
    _Held.MetaModifier,
    _Held.ShiftModifier,
    *[_Held.NoModifier] * 6,
]
_BUTTONS = [
    Qt.MouseButton.RightButton,
    Qt.MouseButton.MiddleButton,
    *[Qt.MouseButton.LeftButton] * 14,
]
_FINGERS = 1, 2
_PAUSES = 0, 0, 0.05, 0.3, 1.5, 6, 30  # seconds after a move
_IDLE_SECONDS = 65, 85  # into the countdown, and past it


class Monkey:
    """The clock moves only between moves. It prefers the controls that it has used least."""

    def __init__(self, robot: Robot, attendant: Attendant, seed: int) -> None:
        self._robot, self._attendant, self._chance = robot, attendant, Random(seed)
        self._fingers = Fingers(robot.window)
        self._uses: Counter[tuple[type, int]] = Counter()
        self._controls: list[QWidget] = []
        self.troubles: list[str] = []
        self.seen: set[str] = set()
        self.looks: set[tuple[str, float]] = set()
        robot.clock.set_speed(0)
        robot.exhibit.chance.seed(seed)
        robot.exhibit.exit_wanted.connect(lambda: self.troubles.append("left the kiosk"))

    def play(self, moves: int) -> None:
        shares = {
            self._click: 40,
            self._touch: 30,
            self._press_a_key: 22,
            self._drag: 7,
            self._change_look: 1.5,
            self._robot.window.go_home: 1.2,
            self._walk_away: 0.2,
        }
        for move in self._chance.choices(list(shares), list(shares.values()), k=moves):
            self._robot.breathe()
            self._look()
            move()
            self._robot.clock.skip(self._chance.choice(_PAUSES))
        for finger in list(self._fingers.down):
            self._fingers.release(finger)

    def _anywhere(self) -> QPoint:
        window, chance = self._robot.window, self._chance
        return QPoint(chance.randrange(1, window.width()), chance.randrange(1, window.height()))

    def _aim(self) -> QPoint:
        """Mostly at a control, and often at the way onward, so as to get deep."""
        screen, dice = self._robot.screen, self._chance.random()
        if dice > 0.8 or not self._controls:
            return self._anywhere()
        if dice < 0.3 and screen.main:
            return self._robot.centre(screen.main)
        places = [(type(screen), place) for place in range(len(self._controls))]
        least_used = min(self._chance.choices(places, k=4), key=self._uses.__getitem__)
        self._uses[least_used] += 1
        reveal(control := self._controls[least_used[1]])
        return self._robot.centre(control)

    def _click(self) -> None:
        click = QTest.mouseDClick if self._chance.random() < 0.2 else QTest.mouseClick
        click(self._robot.window.windowHandle(), self._chance.choice(_BUTTONS), pos=self._aim())

    def _drag(self) -> None:
        window, left = self._robot.window.windowHandle(), Qt.MouseButton.LeftButton
        QTest.mousePress(window, left, pos=self._aim())
        QTest.mouseMove(window, end := self._anywhere())
        QTest.mouseRelease(window, left, pos=end)

    def _touch(self) -> None:
        """A finger may stay down while the other, the mouse or a key changes the screen."""
        fingers, finger = self._fingers, self._chance.choice(_FINGERS)
        if finger not in fingers.down:
            fingers.press(finger, self._aim())
        elif self._chance.random() < 0.3:
            fingers.move(finger, self._anywhere())
        if self._chance.random() < 0.6:
            fingers.release(finger)

    def _press_a_key(self) -> None:
        window, chance = self._robot.window.windowHandle(), self._chance
        QTest.keyClick(window, chance.choice(_KEYS), chance.choice(_HELD))

    def _change_look(self) -> None:
        exhibit, chance = self._robot.exhibit, self._chance
        exhibit.text_scale = chance.choice(TEXT_SCALES)
        exhibit.high_contrast, exhibit.pace.reduced = chance.random() < 0.2, chance.random() < 0.2
        exhibit.speak(chance.choice(built_in_codes()))

    def _walk_away(self) -> None:
        for _ in range(self._chance.choice(_IDLE_SECONDS)):
            self._attendant.tick()

    def _look(self) -> None:
        robot, screen = self._robot, self._robot.screen
        self.seen.add(name := type(screen).__name__)
        self.looks.add((robot.exhibit.language().code, robot.exhibit.text_scale))
        self._controls = [
            widget
            for widget in descendants(screen, QWidget)
            if (isinstance(widget, Button) or hasattr(widget, "takes_every_tap"))
            and widget.isVisible()
            and widget.isEnabled()
        ]
        must_wait = screen.is_playing() or not screen.bar.isEnabled()
        checks = {
            "a second window": sum(w.isVisible() for w in QGuiApplication.topLevelWindows()) > 1,
            "not full screen": not (robot.window.isVisible() and robot.window.isFullScreen()),
            "blank": not screen.isVisible(),
            "dead end": not (self._controls or must_wait),
            "past the PIN": isinstance(screen, StaffPanel),
        }
        self.troubles += [f"{trouble} on {name}" for trouble, found in checks.items() if found]


def _measure(moves: int, robot: Robot) -> None:
    robot.exhibit.store.pin.set("73914628")
    attendant = Attendant(robot.window)
    Lock(robot.window, attendant, None)
    let_run(1)  # X reports on the window that the lock has replaced, and then on the new one
    monkey = Monkey(robot, attendant, seed=moves)
    sys.excepthook = lambda *fault: monkey.troubles.append(
        "".join(traceback.format_exception(*fault))
    )
    monkey.play(moves)
    report(f"{moves:,} random inputs: kinds of screen reached", len(monkey.seen), "")
    report("  pairs of language and text size", len(monkey.looks), "")
    report("  exceptions, second windows, escapes, dead ends", len(monkey.troubles), "", at_most=0)
    print(*sorted(monkey.seen))
    for trouble, times in Counter(monkey.troubles).items():
        print(f"{times} times: {trouble}")


def run(count: int = 100_000) -> None:
    """The count is also the seed."""
    in_window(partial(_measure, count), "512x384")  # the layout of 1024x768, painted sooner
