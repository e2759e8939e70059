"""Who is where at each moment of a room. Times are in seconds."""

import math
from functools import lru_cache

from desktop.games.rooms.wording import points, signed
from desktop.games.temple.actors import (
    HERO_HEIGHT,
    Actor,
    Burst,
    Shadow,
    Sprite,
    Tag,
    door,
    hero,
    occupant,
)
from desktop.games.temple.stage import Stage
from desktop.play.controller import Script
from desktop.ui.box import Box
from desktop.ui.look import CREAM, GOLD, ORANGE, TEAL
from desktop.ui.motion import arc, ease, ease_out, mix, through
from desktop.ui.panel import area
from desktop.ui.phrases import Text, tr
from engine.rooms.events import Character, Prize, RoomEntered

_OPENING, _LEAVING, _SLIDING, _ENTERING = (0, 0.4), (0.1, 0.95), (0.9, 1.3), (1.15, 1.75)
_MEETING = 1.8, 2.3
ARRIVAL, IMPACT = _SLIDING[1], 2.05
DRAINING = 2.35, 3.0

_HERO_X, _OCCUPANT_X, _DOOR_X = -290, 170, 565  # from the middle of the stage
_HALLS = 5


def script(entered: RoomEntered) -> Script:
    if entered.room is None:
        return Script(_ENTERING[1] + 0.1, ((0, "door"),))
    sound = "prize" if isinstance(entered.room, Prize) else "blow"
    return Script(DRAINING[1], ((0, "door"), (IMPACT - 0.04, sound)))


def hall(seed: int, number: int) -> str:
    return f"hall-{(seed + 2 * number) % _HALLS}"


def slid(now: float) -> float:
    return ease(through(now, _SLIDING))


def leaving(stage: Stage, previous: RoomEntered | None, now: float) -> list[Actor]:
    unit, middle = stage.unit, area(stage).w * (0.5 - slid(now))
    actors = door(middle + _DOOR_X * unit, stage.wall + 6, unit, ease(through(now, _OPENING)))
    if previous and isinstance(previous.room, Character) and now < _OPENING[1]:
        actors += _occupant(
            stage, previous.room, middle + _OCCUPANT_X * unit, 1 - through(now, _OPENING)
        )
    if (gone := through(now, _LEAVING)) < 1:
        near_door = ease(through(gone, (0.45, 1)))
        actors += hero(
            middle + mix(_HERO_X, _DOOR_X, ease(gone)) * unit,
            mix(stage.floor, stage.wall + 6, near_door),
            unit,
            stride=_stride(gone, 2),
            zoom=1 - 0.14 * near_door,
            opacity=1 - through(gone, (0.85, 1)),
        )
    return actors


def entering(stage: Stage, entered: RoomEntered, now: float) -> list[Actor]:
    unit, width = stage.unit, area(stage).w
    middle, room = width * (1.5 - slid(now)), entered.room
    hero_x, other_x = middle + _HERO_X * unit, middle + _OCCUPANT_X * unit
    actors = door(middle + _DOOR_X * unit, stage.wall + 6, unit, 0)
    meeting, come = through(now, _MEETING), through(now, _ENTERING)
    guard = recoil = 0.0
    if isinstance(room, Character):
        lunge = (1 - abs(2 * meeting - 1)) ** 2
        guard = ease(through(now, (_MEETING[0], IMPACT))) - ease(through(now, DRAINING))
        recoil = arc(through(now, (IMPACT, DRAINING[0] + 0.2)))
        reach = (_OCCUPANT_X - _HERO_X - 110 - occupant(room).size * 0.36) * unit
        actors += _occupant(stage, room, other_x - reach * lunge, 1)
    elif room:
        actors += _occupant(stage, room, other_x, 1, hop=arc(meeting))
    x = mix(middle - width / 2 - 160 * unit, hero_x, ease_out(come)) - 46 * unit * recoil
    if come:
        actors += hero(x, stage.floor, unit, stride=_stride(come, 1.5), guard=guard)
    return actors + (
        _effects(stage, entered, hero_x, other_x, now) if room and now >= ARRIVAL else []
    )


def _stride(share: float, cycles: float) -> float:
    swing = 11 + 20 * min(1, 2 * arc(share))
    return round(swing * math.cos(math.tau * cycles * share) * (1 if share < 1 else -1), 2)


def _occupant(
    stage: Stage, room: Character | Prize, x: float, opacity: float, hop: float = 0
) -> list[Actor]:
    _, art, size = occupant(room)
    size *= stage.unit
    return [
        Shadow(Box.around(x, stage.floor, size * 0.7, size * 0.07), opacity),
        Sprite(art, x, stage.floor - 60 * hop * stage.unit, size, size, opacity=opacity),
    ]


def _effects(
    stage: Stage, entered: RoomEntered, hero_x: float, other_x: float, now: float
) -> list[Actor]:
    assert entered.room
    unit, fight = stage.unit, isinstance(entered.room, Character)
    colour, size = ORANGE if fight else GOLD, occupant(entered.room).size * unit
    worth, change, blocked = _tags(entered)
    actors: list[Actor] = [
        Tag(worth, Box.around(other_x, stage.floor - size - 36, 250, 62), colour)
    ]
    if now < IMPACT:
        return actors
    shield = hero_x + 110 * unit, stage.floor - 270 * unit
    if 0 < (flash := through(now, (IMPACT, IMPACT + 0.4))) < 1:
        centre = shield if fight else (other_x, stage.floor - size / 2)
        actors.append(
            Burst(Box.around(*centre, 460 * unit, 460 * unit), CREAM if fight else GOLD, flash)
        )
    flown = ease_out(through(now, (IMPACT, DRAINING[0] + 0.15)))
    start = Box.around(*(shield if fight else (other_x, stage.floor - size / 2)), 250, 62)
    over_hero = Box.around(hero_x, stage.floor - HERO_HEIGHT * unit - 36, 250, 62)
    actors.append(
        Tag(change, start.towards(over_hero, flown), colour if fight else TEAL, min(1, 4 * flown))
    )
    if entered.deflected:
        aside = Box.around(hero_x + 40 * unit, stage.floor + 22, 400, 62)
        actors.append(Tag(blocked, start.towards(aside, flown), TEAL, min(1, 4 * flown)))
    return actors


@lru_cache(maxsize=1)  # the same phrases each frame, so that a tag at rest is not painted again
def _tags(entered: RoomEntered) -> tuple[Text, Text, Text]:
    room = entered.room
    worth = room.hit_points if isinstance(room, Character) else entered.change
    return points(worth), signed(entered.change), tr("XP blocks {points}", points=entered.deflected)
