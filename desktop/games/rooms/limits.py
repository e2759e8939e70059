"""The set-ups that can be played."""

from desktop.play.parts import Limits
from engine.rooms.settings import ROOM_COUNTS

LIMITS = Limits(ROOM_COUNTS)
