"""Walks through every screen with the mouse, pausing at each."""

from collections.abc import Iterator

from desktop.games.dice.screen import DiceScreen
from desktop.games.rooms.screen import RoomsScreen
from desktop.kiosk.attendant import Attendant
from desktop.play.screen import GameScreen
from desktop.selftest.robot import Robot
from desktop.shell.workshop.crack import Crack
from desktop.store.settings import Featured, Setup
from desktop.ui.entry import Entry
from engine.dice.settings import DiceSettings
from engine.rooms.settings import RoomsSettings

type Stops = Iterator[str]


def tour(robot: Robot, attendant: Attendant) -> Stops:
    """At each stop the language may be changed, as long as English is put back."""
    robot.exhibit.chance.seed(1)
    robot.exhibit.pace.speed = 1000
    for part in _shell, _dice_wizard, _dice, _rooms, _workshop, _numbers, _staff:
        robot.window.go_home()
        robot.breathe()
        for name in part(robot):
            robot.settle()
            yield name
    robot.window.go_home()
    for _ in range(65):
        attendant.tick()
    yield "countdown"
    attendant.attract()
    robot.on(DiceScreen).controller.set_auto(False)
    robot.settle()
    yield "attract"


def _step(robot: Robot, name: str, times: int = 1) -> None:
    controller = robot.on(GameScreen).controller
    for _ in range(times):
        robot.click(name)
        controller.hurry()


def _finish(robot: Robot) -> None:
    robot.wait(lambda: not robot.screen.is_playing())


def _fill(robot: Robot, text: str) -> None:
    robot.visible(Entry)[0].field.setText(text)


def _shell(robot: Robot) -> Stops:
    yield "home"
    robot.click("The legend")
    yield "legend"
    robot.click("Access")
    yield "access"
    robot.click("Home", "About")
    yield "about"
    robot.click("Licences")
    yield "licences"


def _dice_wizard(robot: Robot) -> Stops:
    robot.click("HorseDiceCipher: Set up")
    yield "wizard-name"
    robot.spell("R")
    robot.click("More keys")
    yield "wizard-name-refused"
    robot.click("Surprise me", "Next")
    yield "wizard-seed"
    robot.click("Next", "Die 1: 4 sides", "Die 3: 11 sides")
    yield "wizard-dice"
    robot.click("Next", "Surprise me")
    yield "wizard-word"
    robot.click("Next")
    yield "wizard-key"
    robot.click("Sample game")
    yield "wizard-summary"


def _dice(robot: Robot) -> Stops:
    robot.click("HorseDiceCipher: Quick play")
    yield "dice-start"
    robot.click("How to play")
    yield "dice-help"
    robot.click("Got it")
    settings = DiceSettings("Mohammed", 25, (7, 10, 11), "mammoth", "wOw")
    robot.exhibit.screens.replace(game := DiceScreen(robot.exhibit, settings))
    robot.breathe()
    _step(robot, "Roll the dice", 3)
    yield "dice-round"
    while not any(side.rack.in_danger for side in game.table.sides.values()):
        _step(robot, "Roll the dice")
    yield "dice-danger"
    robot.click("To the end")
    _finish(robot)
    yield "dice-ending"
    robot.click("History")
    yield "dice-history"


def _rooms(robot: Robot) -> Stops:
    robot.click("Monster Battle: Set up", "100")
    yield "wizard-rooms"
    robot.click("10", "Next")
    robot.spell("86578")
    robot.click("Start")
    yield "rooms-start"
    robot.click("How to play")
    yield "rooms-help"
    robot.click("Got it")
    _step(robot, "Open the door", 2)
    yield "rooms-monster"
    _step(robot, "Open the door")
    yield "rooms-prize"
    robot.click("To the end")
    _finish(robot)
    yield "rooms-defeat"
    robot.click("History")
    yield "rooms-history"
    robot.exhibit.screens.replace(RoomsScreen(robot.exhibit, RoomsSettings(9999, 5)))
    robot.breathe()
    _step(robot, "Open the door")
    yield "rooms-long"
    robot.exhibit.screens.replace(RoomsScreen(robot.exhibit, RoomsSettings(2, 86578)))
    robot.breathe()
    robot.click("To the end")
    _finish(robot)
    yield "rooms-victory"


def _workshop(robot: Robot) -> Stops:
    robot.click("Cipher workshop")
    yield "workshop"
    robot.click("Encipher a message")
    _fill(robot, "warm sky y")
    yield "workshop-message"
    robot.click("Next")
    _fill(robot, "Moon")
    robot.click("Start")
    _finish(robot)
    yield "workshop-result"
    robot.click("Done", "Crack the code")
    yield "crack"
    crack = robot.on(Crack)
    assert crack.main
    robot.press(crack.main)
    robot.wait(lambda: crack.board.wheel.state[2] is not None)
    yield "crack-hint"


def _numbers(robot: Robot) -> Stops:
    robot.click("The numbers")
    for tab in "Length", "Sums", "Letters", "Positions", "All games", "The gap", "Find a game":
        robot.click(tab)
        yield f"numbers-dice-{tab}"
    robot.click("Compare", "Die 1: 11 sides", "Die 2: 10 sides", "Word: less", "Word: less")
    yield "numbers-setup"
    robot.click("Show")
    yield "numbers-compare"
    robot.click("Sums")
    yield "numbers-compare-sums"
    robot.click("Rooms")
    for tab in "Survival", "Last room", "Final HP", "All games", "The gap", "Find a game":
        robot.click(tab)
        yield f"numbers-rooms-{tab}"
    robot.click("Survival", "Set up")
    _fill(robot, "9999")
    robot.click("Show")
    yield "numbers-rooms-bound"


def _staff(robot: Robot) -> Stops:
    robot.exhibit.save(
        featured=Featured(Setup("rooms", None, 5), 7), blocked_words=("boo", "homework")
    )
    robot.window.go_home()
    yield "home-featured"
    robot.click("Staff")
    for tab in "Games", "Exhibit", "Kiosk", "Words":
        robot.click(tab)
        yield f"staff-{tab}"
    robot.click("Blocked words")
    yield "staff-list"
    robot.click("Back", "Welcome text")
    yield "staff-text"
    robot.click("Back", "Kiosk", "Choose a new PIN")
    yield "staff-choose-pin"
    for _ in range(2):
        robot.spell("2468")
        robot.click("OK")
    robot.click("Visits")
    for tab in "Days", "Hours", "Time spent", "Wins", "Length":
        robot.settle()
        robot.click(tab)
        yield f"visits-{tab}"
    robot.click("Export")
    yield "export"
    robot.click("Done", "Done", "The numbers", "Rooms", "Find a game")
    yield "staff-finder"
    robot.click("Back", "Done", "Staff")
    yield "staff-ask-pin"
