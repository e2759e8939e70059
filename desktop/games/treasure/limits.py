"""The set-ups that can be played."""

from desktop.play.parts import Limits
from engine.treasure.settings import STAGE_COUNTS

LIMITS = Limits(STAGE_COUNTS)
