"""Who is where at each moment of a room. Times are in seconds."""

import math
from functools import lru_cache

from desktop.games.rooms.wording import signed
from desktop.games.temple.actors import HERO_HEIGHT, door, hero, occupant
from desktop.play.actors import Actor, Burst, Shadow, Sprite, Tag, tag
from desktop.play.playback import Script
from desktop.play.stage import Stage
from desktop.ui.box import Box
from desktop.ui.look import CREAM, GOLD, ORANGE, TEAL
from desktop.ui.motion import arc, ease, ease_out, mix, through
from desktop.ui.panel import area
from desktop.ui.phrases import Text, tr
from engine.rooms.events import Character, Prize, RoomEntered
from engine.rooms.rules import has_fallen

_OPENING, _LEAVING, _SLIDING, _ENTERING = (0, 0.4), (0.1, 0.95), (0.9, 1.3), (1.15, 1.75)
_MEETING = 1.8, 2.3
ARRIVAL, IMPACT = _SLIDING[1], 2.05
DRAINING = 2.35, 3.0
_FALLING = 2.7, 3.0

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
    if previous and previous.room:  # it stays, and lets the hero by
        actors += _occupant(stage, previous.room, middle + _OCCUPANT_X * unit)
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
        actors += _occupant(stage, room, other_x - reach * lunge)
    elif room:
        actors += _occupant(stage, room, other_x, hop=arc(meeting))
    x = mix(middle - width / 2 - 160 * unit, hero_x, ease_out(come)) - 46 * unit * recoil
    fallen = through(now, _FALLING) if has_fallen(entered.after.hit_points) else 0
    if come and fallen < 1:
        actors += hero(
            x, stage.floor, unit, stride=_stride(come, 1.5), guard=guard, opacity=1 - fallen
        )
    if fallen:
        size = HERO_HEIGHT * 0.8 * unit, HERO_HEIGHT * unit
        actors.append(Sprite("hero-fallen", x, stage.floor, *size, opacity=fallen))
    return actors + (
        _effects(stage, entered, hero_x, other_x, now) if room and now >= ARRIVAL else []
    )


def _stride(share: float, cycles: float) -> float:
    swing = 11 + 20 * min(1, 2 * arc(share))
    return round(swing * math.cos(math.tau * cycles * share) * (1 if share < 1 else -1), 2)


def _occupant(stage: Stage, room: Character | Prize, x: float, hop: float = 0) -> list[Actor]:
    _, art, size = occupant(room)
    size *= stage.unit
    return [
        Shadow(Box.around(x, stage.floor, size * 0.7, size * 0.07)),
        Sprite(art, x, stage.floor - 60 * hop * stage.unit, size, size),
    ]


def _effects(
    stage: Stage, entered: RoomEntered, hero_x: float, other_x: float, now: float
) -> list[Actor]:
    assert entered.room
    unit, fight = stage.unit, isinstance(entered.room, Character)
    size = occupant(entered.room).size * unit
    threat, change, blocked = _tags(entered)
    actors: list[Actor] = []
    if fight:
        actors.append(_above(stage, threat, other_x, size, ORANGE, "burst"))
    if now < IMPACT:
        return actors
    source = (hero_x + 110 * unit, 270 * unit) if fight else (other_x, size / 2)
    flash = Box.around(source[0], stage.floor - source[1], 460 * unit, 460 * unit)
    if 0 < (flashed := through(now, (IMPACT, IMPACT + 0.4))) < 1:
        actors.append(Burst(flash, CREAM if fight else GOLD, flashed))
    flown = ease_out(through(now, (IMPACT, DRAINING[0] + 0.15)))
    tags = [_above(stage, change, hero_x, HERO_HEIGHT * unit, ORANGE if fight else TEAL, "heart")]
    if fight:  # large text would run into the monster's tag
        bounds, monster = tags[0].bounds, actors[0].bounds
        tags[0] = tags[0]._replace(bounds=bounds.moved(min(0, monster.x - 12 - bounds.right), 0))
    if entered.deflected:
        shield = tag(stage.look, blocked, hero_x, area(stage).h - 8, TEAL, "shield-halved")
        tags.append(shield)
    for each in tags:
        start = flash.centred(each.bounds.w, each.bounds.h)._replace(
            w=each.bounds.w, h=each.bounds.h
        )
        actors.append(
            each._replace(bounds=start.towards(each.bounds, flown), opacity=min(1, 4 * flown))
        )
    return actors


def _above(stage: Stage, text: Text, x: float, height: float, colour: str, icon: str) -> Tag:
    """Over a figure's head, as far as the stage has room."""
    made = tag(stage.look, text, x, stage.floor - height - 8, colour, icon)
    room = area(stage).inset(6)
    left = max(room.x, min(made.bounds.x, room.right - made.bounds.w))
    return made._replace(bounds=made.bounds._replace(x=left, y=max(room.y, made.bounds.y)))


@lru_cache(maxsize=1)  # the same phrases each frame, so that a tag at rest is not painted again
def _tags(entered: RoomEntered) -> tuple[Text, Text, Text]:
    blow = entered.deflected - entered.change
    blocked = tr("XP blocks {points}", points=entered.deflected)
    return tr("Hits for {points}", points=blow), signed(entered.change), blocked
