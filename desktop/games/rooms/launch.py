"""The ways into a walk."""

from desktop.games.rooms.screen import RoomsScreen
from desktop.games.rooms.wizard import RoomsWizard
from desktop.play.exhibit import Exhibit
from desktop.play.parts import Launcher
from desktop.store.settings import Setup
from engine.rooms.settings import RoomsSettings

_QUICK_ROOMS = 5


def quick_play(exhibit: Exhibit) -> RoomsScreen:
    return RoomsScreen(exhibit, RoomsSettings(_QUICK_ROOMS, exhibit.fresh_seed()))


def replay(exhibit: Exhibit, setup: Setup, seed: int) -> RoomsScreen:
    return RoomsScreen(exhibit, RoomsSettings(setup.size, seed))


LAUNCHER = Launcher(quick_play, replay, RoomsWizard)
