"""A set-up: the dice and the length of the word."""

from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from engine.bullseye.settings import QUICK_LETTERS, QUICK_SIDES, BullseyeSettings

QUICK = Setup("bullseye", QUICK_SIDES, QUICK_LETTERS)


def settings_for(exhibit: Exhibit, setup: Setup, seed: int) -> BullseyeSettings:
    """With a word and a key of the exhibit's choosing."""
    assert setup.sides
    return BullseyeSettings(seed, setup.sides, *friendly_pair(exhibit, setup.size))
