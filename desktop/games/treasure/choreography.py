"""Who is where at each moment of a step. Times are in seconds."""

from desktop.games.treasure.encounter import cleared, cues, lying_in_wait, meeting
from desktop.games.treasure.props import (
    Ground,
    standing,
    walking,
    ways,
)
from desktop.play.actors import Actor
from desktop.play.playback import Script
from desktop.ui.motion import ease, ease_out, through
from engine.treasure.events import DoorTaken, Fork, Step, Way, WentHome

_REVEALING, _LEAVING, _SLIDING, _ENTERING = (0, 0.4), (0.1, 1.0), (0.95, 1.3), (1.15, 1.7)
ARRIVAL = _SLIDING[1]
_NEXT_DOORS = 0.7  # to come down and open

_LAST_LOOK = 0.4
_REST = 1.8  # for onlookers to see the doors before the Oracle chooses


def script(step: Step) -> Script:
    if isinstance(step, WentHome):
        return Script(_LEAVING[1], ((0, "door"),))
    seconds = cleared(step) + (_NEXT_DOORS if step.following else _LAST_LOOK)
    return Script(seconds, ((0, "door"), *cues(step)), _REST)


def slid(step: Step, now: float) -> float:
    return ease(through(now, _SLIDING)) if isinstance(step, DoorTaken) else 0


def waiting(ground: Ground, fork: Fork) -> list[Actor]:
    return [*ways(ground, fork), *standing(ground, ground.hero_x, fork.gold)]


def frame(ground: Ground, step: Step, now: float) -> list[Actor]:
    share, actors = slid(step, now), []
    if share < 1:
        hidden = step.met.room if isinstance(step, DoorTaken) and step.way is Way.CLOSED else None
        revealed = ease(through(now, _REVEALING)) * (step.way is Way.CLOSED)
        behind = ground.slid(-share)
        actors += ways(behind, step.fork, hidden=hidden, revealed=revealed)
        actors += leaving(behind, step.fork, step.way, through(now, _LEAVING))
    if share > 0 and isinstance(step, DoorTaken):
        actors += _in_the_room(ground.slid(1 - share), step, now)
    return actors


def leaving(ground: Ground, fork: Fork, way: Way, share: float) -> list[Actor]:
    start, end = (ground.hero_x, ground.floor), (ground.way_x(way), ground.sill)
    return walking(start, end, ground.unit, share, fork.gold, vanishes=True) if share < 1 else []


def _in_the_room(ground: Ground, step: DoorTaken, now: float) -> list[Actor]:
    if (come := through(now, _ENTERING)) < 1:
        start, end = (ground.left - 120 * ground.unit, ground.floor), (ground.hero_x, ground.floor)
        entering = walking(start, end, ground.unit, come, step.fork.gold) if come else []
        return lying_in_wait(ground, step.met.room) + entering
    doors = []
    if step.following and now > cleared(step):
        doors = _next_doors(ground, step.following, (now - cleared(step)) / _NEXT_DOORS)
    return doors + meeting(ground, step, now)


def _next_doors(ground: Ground, fork: Fork, share: float) -> list[Actor]:
    """They come down from the ceiling, and then one swings open."""
    share = round(share, 6)  # so that the last frame is exactly the one at rest
    above = ground._replace(floor=ground.floor * ease_out(through(share, (0, 0.5))))
    return ways(above, fork, opened=ease(through(share, (0.5, 1))))
