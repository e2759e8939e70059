"""When each part of a round happens, in seconds: cause first, then effect."""

from desktop.games.table.throw import FIRST_IMPACT
from desktop.games.table.tray import SUMS
from desktop.play.playback import Script
from desktop.ui.motion import Span
from engine.dice.events import RoundPlayed

MARKERS = SUMS[1], SUMS[1] + 0.4
_FLIGHT = 0.6
TAKING = MARKERS[1], MARKERS[1] + _FLIGHT


def giving_back(played: RoundPlayed) -> Span:
    turns, start = (played.visitor, played.computer), MARKERS[1]
    if any(turn.took and turn.gave_back for turn in turns):
        start = TAKING[1] + 0.13  # the same letter is seen to land first
    elif any(turn.took for turn in turns):
        start = TAKING[1] - 0.12
    return start, start + _FLIGHT


def script(played: RoundPlayed) -> Script:
    turns = played.visitor, played.computer
    landings = [TAKING[1]] if any(turn.took for turn in turns) else []
    if any(turn.gave_back for turn in turns):
        landings.append(giving_back(played)[1])
    cues = (FIRST_IMPACT - 0.06, "dice"), *((landing - 0.04, "tile") for landing in landings)
    return Script(max(landings, default=MARKERS[1] + 0.2), cues)
