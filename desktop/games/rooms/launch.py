"""The ways into a walk."""

from desktop.games.rooms.screen import RoomsScreen
from desktop.games.rooms.wizard import RoomsWizard
from desktop.play.exhibit import Exhibit
from desktop.play.parts import Launcher
from desktop.store.settings import Setup
from engine.rooms import game
from engine.rooms.events import Character, Prize, RoomEntered
from engine.rooms.settings import RoomsSettings

_QUICK_ROOMS = 5
_GRAND_MONSTER = 22


def quick_play(exhibit: Exhibit) -> RoomsScreen:
    return RoomsScreen(exhibit, RoomsSettings(_QUICK_ROOMS, exhibit.fresh_seed()))


def replay(exhibit: Exhibit, setup: Setup, seed: int) -> RoomsScreen:
    return RoomsScreen(exhibit, RoomsSettings(setup.size, seed))


def showpiece(exhibit: Exhibit) -> RoomsScreen:
    """A grand monster, a prize and another monster, all of which the hero outlives."""
    while True:
        settings = RoomsSettings(_QUICK_ROOMS, exhibit.fresh_seed())
        match list(game.play(settings)):
            case [
                RoomEntered(room=Character(strength)),
                RoomEntered(room=Prize()),
                RoomEntered(room=Character()),
                RoomEntered(),
                *_,
            ] if strength >= _GRAND_MONSTER:
                return RoomsScreen(exhibit, settings)


LAUNCHER = Launcher(quick_play, replay, RoomsWizard, showpiece)
