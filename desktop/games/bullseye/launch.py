"""The ways into a game of Bullseye."""

from desktop.games.bullseye.party import Party
from desktop.games.bullseye.rivals import RivalScreen
from desktop.games.bullseye.screen import BullseyeScreen
from desktop.games.bullseye.setup import QUICK, settings_for
from desktop.play.exhibit import Exhibit
from desktop.play.parts import Launcher
from desktop.store.settings import Setup


def quick_play(exhibit: Exhibit) -> BullseyeScreen:
    return replay(exhibit, QUICK, exhibit.fresh_seed())


def replay(exhibit: Exhibit, setup: Setup, seed: int) -> BullseyeScreen:
    return BullseyeScreen(exhibit, settings_for(exhibit, setup, seed), Party())


LAUNCHER = Launcher(quick_play, replay, RivalScreen)
