"""The ways into a dice game."""

from desktop.games.dice.screen import DiceScreen
from desktop.games.dice.wizard import DiceWizard
from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.exhibit import Exhibit
from desktop.play.parts import Launcher
from desktop.store.settings import Setup
from engine.dice.settings import DiceSettings

_QUICK_LETTERS = 3
_QUICK_SIDES = (6, 6, 6), (6, 5, 8), (4, 6, 8), (8, 6, 10), (6, 7, 4)


def quick_play(exhibit: Exhibit) -> DiceScreen:
    sides = exhibit.chance.choice(_QUICK_SIDES)
    return replay(exhibit, Setup("dice", sides, _QUICK_LETTERS), exhibit.fresh_seed())


def replay(exhibit: Exhibit, setup: Setup, seed: int) -> DiceScreen:
    assert setup.sides
    word, key = friendly_pair(exhibit, setup.size)
    return DiceScreen(exhibit, DiceSettings("", seed, setup.sides, word, key))


LAUNCHER = Launcher(quick_play, replay, DiceWizard)
