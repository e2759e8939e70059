"""The set-ups that can be played."""

from desktop.play.parts import Limits
from engine.dice.settings import SIDE_COUNTS, WORD_LENGTHS

LIMITS = Limits(WORD_LENGTHS, SIDE_COUNTS)
