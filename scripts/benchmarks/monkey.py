"""Random clicks, double clicks and keys against the locked kiosk."""

import sys
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from desktop.kiosk.attendant import Attendant
from desktop.kiosk.lock import Lock
from desktop.selftest.robot import Robot
from desktop.staff.panel import StaffPanel
from desktop.ui.button import Button
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window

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


class Monkey:
    def __init__(self, robot: Robot, attendant: Attendant, seed: int) -> None:
        self._robot, self._attendant, self._chance = robot, attendant, Random(seed)
        self.troubles: list[str] = []
        self.seen: set[str] = set()
        robot.exhibit.exit_wanted.connect(lambda: self.troubles.append("left the kiosk"))

    def play(self, moves: int) -> None:
        for _ in range(moves):
            self._move()
            self._robot.breathe()
            self._look()

    def _move(self) -> None:
        robot, chance = self._robot, self._chance
        window, dice = robot.window.windowHandle(), chance.random()
        if dice < 0.002:
            for _ in range(chance.choice((65, 85))):
                self._attendant.tick()
        if dice > 0.75:
            QTest.keyClick(window, chance.choice(_KEYS), chance.choice(_HELD))
            return
        point = QPoint(chance.randrange(1, window.width()), chance.randrange(1, window.height()))
        buttons = [b for b in robot.visible(Button) if robot.screen.isAncestorOf(b)]
        if dice < 0.55 and buttons:  # aimed, and often at the way onward, so as to get deep
            onward = robot.screen.main if dice < 0.12 else None
            point = robot.centre(onward or chance.choice(buttons))
        click = QTest.mouseDClick if chance.random() < 0.2 else QTest.mouseClick
        click(window, chance.choice(_BUTTONS), pos=point)

    def _look(self) -> None:
        robot = self._robot
        self.seen.add(name := type(robot.screen).__name__)
        checks = {
            "a second window": sum(w.isVisible() for w in QGuiApplication.topLevelWindows()) > 1,
            "not full screen": not (robot.window.isVisible() and robot.window.isFullScreen()),
            "blank": not robot.screen.isVisible(),
            "dead end": not any(
                b.isEnabled() and robot.screen.isAncestorOf(b) for b in robot.visible(Button)
            ),
            "past the PIN": isinstance(robot.screen, StaffPanel),
        }
        self.troubles += [f"{trouble} on {name}" for trouble, found in checks.items() if found]


def _measure(robot: Robot) -> None:
    robot.exhibit.store.pin.set("73914628")
    robot.clock.set_speed(20)
    attendant = Attendant(robot.window)
    Lock(robot.window, attendant, None)
    robot.wait(robot.window.isActiveWindow)
    monkey = Monkey(robot, attendant, seed=2)
    sys.excepthook = lambda _, error, __: monkey.troubles.append(repr(error))
    monkey.play(100_000)
    report("100,000 random inputs: kinds of screen reached", len(monkey.seen), "")
    report("  exceptions, second windows, escapes, dead ends", len(monkey.troubles), "", at_most=0)
    print(*set(monkey.troubles), sep="\n", end="")


def run() -> None:
    in_window(_measure, "1024x768")
