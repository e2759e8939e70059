"""Plays through the real widgets, to show that an installation is whole. Stores nothing."""

import sys
import traceback

from desktop.app import application, assemble
from desktop.games import catalog
from desktop.selftest.clock import FastClock
from desktop.selftest.robot import Robot
from desktop.shell.numbers.research import ResearchScreen
from desktop.shell.numbers.screen import NumbersScreen
from desktop.store.store import Store
from desktop.system import sound
from desktop.ui.phrases import tr
from desktop.words.languages import ENGLISH


def self_test() -> int:
    application()
    faults: list[BaseException] = []
    sys.excepthook = lambda _, error, __: faults.append(error)
    window = assemble(Store(None), FastClock(25))
    window.exhibit.save(volume=0)
    window.open(fullscreen=False)
    robot = Robot(window)
    checks = {kind: catalog.check(kind) for kind in catalog.KINDS}
    checks |= {"research": _research, "languages": _languages, "sound": _sound, "staff": _staff}
    for name, check in checks.items():
        before = len(faults)
        try:
            window.go_home()
            robot.breathe()
            check(robot)
        except Exception as error:
            faults.append(error)
        print(f"{name}: {'ok' if len(faults) == before else 'FAILED'}")
    window.screens.close_all()
    for fault in faults:
        print(*traceback.format_exception(fault), sep="")
    print(f"self-test {'failed' if faults else 'passed'}")
    return int(bool(faults))


def _research(robot: Robot) -> None:
    from desktop.play.charts.exports import figure_exports

    robot.click("The numbers", "500")
    robot.settle()
    thousand = robot.on(NumbersScreen).thousand
    robot.click("Start")
    robot.wait(lambda: thousand and thousand.view.figure)
    robot.click("For teachers")
    robot.settle()
    figure = robot.on(ResearchScreen).view.figure
    robot.expect(figure and "47.3 rounds" in str(figure.sentence), True)
    for export in figure_exports("test", "", [figure] if figure else []):
        robot.expect(all(b"".join(chunks) for chunks in export.files().values()), True)


def _languages(robot: Robot) -> None:
    for code in reversed([language.code for language in robot.exhibit.languages_on_offer()]):
        robot.speak(code)
        robot.expect(str(tr("Home")) == "Home", code == ENGLISH)
        robot.expect(robot.exhibit.vocabulary.allows("shit"), False)


def _sound(robot: Robot) -> None:
    robot.expect(float(abs(sound.decode("dice")).max()) > 0.01, True)


def _staff(robot: Robot) -> None:
    robot.exhibit.store.pin.set("1234")
    robot.click("Staff")
    robot.spell("1234")
    robot.click("OK", "Visits")
    robot.settle()
    robot.click("Home", "About", "Licences")
