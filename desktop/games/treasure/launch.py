"""The ways into a run."""

from desktop.games.treasure.screen import TreasureScreen
from desktop.games.treasure.wizard import TreasureWizard
from desktop.play.exhibit import Exhibit
from desktop.play.parts import Launcher
from desktop.store.settings import Setup
from engine.treasure.settings import QUICK_STAGES, TreasureSettings


def quick_play(exhibit: Exhibit) -> TreasureScreen:
    return TreasureScreen(exhibit, TreasureSettings(QUICK_STAGES, exhibit.fresh_seed()))


def replay(exhibit: Exhibit, setup: Setup, seed: int) -> TreasureScreen:
    return TreasureScreen(exhibit, TreasureSettings(setup.size, seed))


LAUNCHER = Launcher(quick_play, replay, TreasureWizard)
