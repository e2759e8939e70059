"""Months of visits and of the attract loop, at raised speed."""

import sys
import threading
from functools import partial

from PySide6.QtCore import QObject, Qt

from desktop.kiosk.attendant import Attendant
from desktop.play.screen import GameScreen
from desktop.selftest.fingers import Fingers
from desktop.selftest.robot import Robot
from desktop.ui.button import Button
from desktop.ui.look import TEXT_SCALES
from desktop.ui.memory import collect
from desktop.ui.panel import descendants
from desktop.words.languages import built_in_codes
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import in_window, resident_mb

_PLAY_OUT = ""  # not a button: the stand-in makes the choices that are left
VISITS = (
    ("HorseDiceCipher: Quick play", "Roll the dice", "How to play", "Got it", "To the end"),
    ("Monster Battle: Quick play", "Open the door", "To the end", "History"),
    ("Bullseye: Quick play", "Roll the dice", _PLAY_OUT, "Luck or skill?"),
    ("Treasure Run: Quick play", "Hint", _PLAY_OUT, "The other doors", "Luck or skill?"),
    ("HorseDiceCipher: Set up", *("Surprise me", "Next") * 5, "Start", "Auto"),
    ("Monster Battle: Set up", "Surprise me", "Next", "Start", "Auto", "Access", "High contrast"),
    ("Bullseye: Set up", "Friend: Take turns here", "Names, dice, word", "Surprise me", "Next"),
    ("Treasure Run: Set up", "Next", "Surprise me", "Start", "How to play"),
    ("Cipher workshop", "Break the code", "Hint"),
    ("Cipher workshop", "Encipher a message", "Surprise me", "Next", "Surprise me", "Start"),
    ("The numbers", "500", "Start", "Other game", "Bullseye"),
    ("Monster Battle: Quick play", "To the end", "A thousand games", "300", "Start"),
    ("The legend", "Home", "About", "Licences"),
)
_WARM_UP_VISITS = 200  # by then every route, language and text size has filled its caches
_SAMPLED_EVERY = 50
_VISITS_PER_SHOT = 10


def visit(robot: Robot, attendant: Attendant, number: int) -> None:
    """One visitor plays, changes the language and walks away. The next wakes the exhibit."""
    exhibit, codes = robot.exhibit, built_in_codes()
    exhibit.text_scale = TEXT_SCALES[number // len(codes) % len(TEXT_SCALES)]
    exhibit.changed.emit()
    robot.breathe()
    for name in VISITS[number % len(VISITS)]:
        if name == _PLAY_OUT:
            robot.on(GameScreen).dealer.skip()
            robot.breathe()
        else:
            robot.click(name)
    exhibit.speak(codes[number % len(codes)])
    robot.breathe()
    # Two fingers still rest on buttons as the screen goes.
    fingers = Fingers(robot.window)
    buttons = [button for button in descendants(robot.screen, Button) if button.isVisible()]
    for finger, button in enumerate(buttons[:2]):
        fingers.press(finger, robot.centre(button))
    attendant.attract()
    robot.breathe()
    for finger in list(fingers.down):
        fingers.release(finger)
    robot.key(Qt.Key.Key_Space)


def count_objects(robot: Robot) -> int:
    robot.breathe()
    return len(descendants(robot.window, QObject))


def _settled_mb(robot: Robot) -> float:
    """As between real visitors: the workers are done, and the collector has had its turn."""
    robot.wait(lambda: not any(thread.name.startswith("Job") for thread in threading.enumerate()))
    collect()
    return resident_mb()


def _watch_a_game(robot: Robot) -> None:
    game = robot.screen
    robot.wait(lambda: robot.screen is not game)


def _measure(visits: int, robot: Robot) -> None:
    faults: list[str] = []
    sys.excepthook = lambda _, error, __: faults.append(repr(error))
    robot.clock.set_speed(100)
    attendant = Attendant(robot.window)
    attendant.start()
    levels = []
    for done in range(1, visits + 1):
        visit(robot, attendant, done)
        if done >= _WARM_UP_VISITS and done % _SAMPLED_EVERY == 0:
            levels.append((count_objects(robot), _settled_mb(robot)))
    objects, memory = zip(*levels, strict=True)
    spread = max(objects) - min(objects)
    report(f"{visits:,} visits: QObjects, most less fewest", spread, "", at_most=0)
    report(f"  memory after {_WARM_UP_VISITS}", memory[0], "MB")
    report("  growth by the end", memory[-1] - memory[0], "MB", at_most=5)
    report(f"  most above that, sampled every {_SAMPLED_EVERY}", max(memory) - memory[0], "MB")
    attendant.attract()
    for _ in range(shots := visits // _VISITS_PER_SHOT):
        _watch_a_game(robot)
    robot.key(Qt.Key.Key_Space)
    gained = count_objects(robot) - objects[0]
    report(f"Then {shots} attract games: QObjects gained", gained, "", at_most=0)
    growth = _settled_mb(robot) - memory[0]
    report(f"  growth since the first {_WARM_UP_VISITS} visits", growth, "MB", at_most=5)
    report("Exceptions", len(faults), "", at_most=0)
    print(*set(faults), sep="\n", end="")


def run(count: int = 5000) -> None:
    if count < _WARM_UP_VISITS + _SAMPLED_EVERY:
        raise SystemExit(f"The soak needs at least {_WARM_UP_VISITS + _SAMPLED_EVERY} visits.")
    in_window(partial(_measure, count))
