"""When each part of a round happens, in seconds: cause first, then effect."""

from desktop.games.table.throw import FIRST_IMPACT, THROW_SECONDS
from desktop.play.controller import Script
from desktop.ui.motion import Span
from engine.dice.events import RoundPlayed

SUMS = THROW_SECONDS, THROW_SECONDS + 0.25
MARKERS = SUMS[1], SUMS[1] + 0.4
_FLIGHT = 0.6


def taking() -> Span:
    return MARKERS[1], MARKERS[1] + _FLIGHT


def giving_back(played: RoundPlayed) -> Span:
    start = MARKERS[1] + _FLIGHT * 0.8 * (played.visitor.took or played.computer.took)
    both = any(turn.took and turn.gave_back for turn in (played.visitor, played.computer))
    start += 0.25 * both
    return start, start + _FLIGHT


def script(played: RoundPlayed) -> Script:
    turns = played.visitor, played.computer
    landings = [taking()[1]] if any(turn.took for turn in turns) else []
    if any(turn.gave_back for turn in turns):
        landings.append(giving_back(played)[1])
    cues = (FIRST_IMPACT - 0.06, "dice"), *((landing - 0.04, "tile") for landing in landings)
    return Script(max(landings, default=MARKERS[1] + 0.2), cues)
