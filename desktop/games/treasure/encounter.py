"""What a room does to the hero, moment by moment. Times are seconds into the step."""

import math

from desktop.games.temple.actors import HERO_HEIGHT, hero, occupant
from desktop.games.treasure.amounts import Amount, Badge, Symbol
from desktop.games.treasure.props import (
    Ground,
    counted_sack,
    fighting,
    flight,
    kneeling,
    sack_place,
    standing,
)
from desktop.play.actors import Actor, Burst, Shadow, Sprite
from desktop.ui.box import Box
from desktop.ui.look import CREAM, GOLD
from desktop.ui.motion import Span, arc, ease, ease_out, mix, through
from engine.rooms.events import Character, Prize, Room
from engine.treasure.events import DoorTaken

# A fight: the monster's blow, the hero's answer, and the monster's ride away on a cloud.
_LUNGING, _STRIKING, _REELING, _RIDING = (1.7, 2.2), (2.3, 2.7), (2.5, 2.9), (3.1, 3.9)
_HIT, _ANSWER = 1.95, 2.5
_LOOTING = 2.55, 3.6
_HEALING = 1.75, 2.7
_KNEELING, _SPILLING = 2.3, (2.3, 3.4)
_LOOKED_AROUND = 2.0  # in an empty room

_OCCUPANT_X = 0.62  # of the width
_GOLD_A_COIN = 2


def cues(step: DoorTaken) -> list[tuple[float, str]]:
    if isinstance(step.met.room, Prize):
        return [(_HEALING[0], "prize")]
    if step.met.room is None:
        return []
    answer = [] if step.met.fatal else [(_ANSWER, "blow"), (_LOOTING[0] + 0.4, "coins")]
    return [(_HIT, "blow"), *answer]


def lying_in_wait(ground: Ground, room: Room) -> list[Actor]:
    return _occupant(ground, room, ground.x(_OCCUPANT_X)) if room else []


def meeting(ground: Ground, step: DoorTaken, now: float) -> list[Actor]:
    """From when the hero has walked in."""
    room = step.met.room
    if isinstance(room, Character):
        actors = (_defeat if step.met.fatal else _victory)(ground, step, room, now)
    else:
        actors = standing(ground, ground.hero_x, step.gold)
        actors += _gift(ground, room, now) if room else []
    return actors + _points_badge(ground, step, now)


def cleared(step: DoorTaken) -> float:
    """When the room has done all that it does."""
    if isinstance(step.met.room, Character):
        return _SPILLING[1] if step.met.fatal else _LOOTING[1]
    return _HEALING[1] if step.met.room else _LOOKED_AROUND


def points_change(step: DoorTaken) -> Span:
    """When the gauges move."""
    return (_HIT, _ANSWER) if isinstance(step.met.room, Character) else (2.2, _HEALING[1])


def _occupant(ground: Ground, room: Character | Prize, x: float, zoom: float = 1) -> list[Actor]:
    _, art, size = occupant(room)
    size *= ground.unit
    return [
        Shadow(Box.around(x, ground.floor, size * 0.7 * zoom, size * 0.07 * zoom)),
        Sprite(art, x, ground.floor, size, size, zoom=zoom),
    ]


def _gift(ground: Ground, prize: Prize, now: float) -> list[Actor]:
    """The prize turns into as many hearts as it gives."""
    x, unit, share = ground.x(_OCCUPANT_X), ground.unit, through(now, _HEALING)
    start, chest = (x, ground.floor - 160 * unit), (ground.hero_x, ground.floor - 280 * unit)
    left = 1 - ease(through(share, (0.35, 0.8)))
    return [
        *(_occupant(ground, prize, x, left) if left else []),
        *_flash(ground, start, GOLD, now - _HEALING[0]),
        *flight("heart", start, chest, unit, prize.points, share),
    ]


def _blow(ground: Ground, monster: Character, now: float) -> tuple[float, float, list[Actor]]:
    """Where the monster and the hero are as it strikes, and the flash on the shield."""
    unit, lair = ground.unit, ground.x(_OCCUPANT_X)
    reach = ground.hero_x + (110 + occupant(monster).size * 0.36) * unit
    recoil = 46 * unit * arc(through(now, (_HIT, _STRIKING[0])))
    shield = ground.hero_x + 110 * unit, ground.floor - 270 * unit
    monster_x = mix(lair, reach, _there_and_back(now, _LUNGING))
    return monster_x, ground.hero_x - recoil, _flash(ground, shield, CREAM, now - _HIT)


def _guard(now: float) -> float:
    return ease(through(now, (_LUNGING[0], _HIT))) - ease(through(now, _REELING))


def _victory(ground: Ground, step: DoorTaken, monster: Character, now: float) -> list[Actor]:
    unit, size = ground.unit, occupant(monster).size * ground.unit
    monster_x, hero_x, flash = _blow(ground, monster, now)
    hero_x = mix(hero_x, monster_x - size * 0.3 - 190 * unit, _there_and_back(now, _STRIKING))
    looted = through(now, _LOOTING)
    counted = step.fork.gold + round(step.met.loot * through(looted, (0.5, 1)))
    sack_x, sack_y = sack_place(ground.hero_x, ground.floor, unit)
    belly, mouth = (monster_x, ground.floor - size / 2), (sack_x, sack_y - 150 * unit)
    return [
        *(_occupant(ground, monster, monster_x) if now < _ANSWER else _dazed(ground, monster, now)),
        *fighting(hero_x, ground.floor, unit, _guard(now), arc(through(now, _STRIKING))),
        *flight("coin", belly, mouth, unit, step.met.loot // _GOLD_A_COIN, looted),
        *counted_sack(ground, ground.hero_x, counted, arc(through(looted, (0.5, 1)))),
        *flash,
        *_flash(ground, belly, GOLD, now - _ANSWER),
    ]


def _dazed(ground: Ground, monster: Character, now: float) -> list[Actor]:
    """It keels over onto a cloud, sees stars, and is carried off."""
    unit, reeled, ridden = ground.unit, ease_out(through(now, _REELING)), through(now, _RIDING)
    if ridden == 1:
        return []
    _, art, size = occupant(monster)
    x = ground.x(_OCCUPANT_X) + 110 * unit * reeled + ground.width * 0.55 * ridden**2
    y = ground.floor - 60 * unit * reeled - ground.floor * 0.9 * ridden**2
    zoom, size = 1 - 0.35 * reeled, size * unit
    stars = (
        Sprite(
            "star",
            x + 70 * unit + 90 * unit * math.cos(angle),
            y - size * zoom - 10 * unit + 22 * unit * math.sin(angle),
            54 * unit,
            54 * unit,
            (0.5, 0.5),
        )
        for angle in (7 * now + math.tau * third / 3 for third in range(3))
    )
    return [
        Sprite(art, x, y, size, size, turn=24 * reeled, zoom=zoom),
        Sprite("puff", x, y + 20 * unit, 500 * unit, 200 * unit, (0.5, 0.6), opacity=reeled),
        *stars,
    ]


def _defeat(ground: Ground, step: DoorTaken, monster: Character, now: float) -> list[Actor]:
    unit, spilled = ground.unit, through(now, _SPILLING)
    monster_x, hero_x, flash = _blow(ground, monster, now)
    sack_x, sack_y = sack_place(ground.hero_x, ground.floor, unit)
    mouth, claws = (sack_x, sack_y - 150 * unit), (monster_x, ground.floor - 150 * unit)
    upright = hero(hero_x, ground.floor, unit, guard=_guard(now))
    return [
        *_occupant(ground, monster, monster_x),
        *(upright if now < _KNEELING else kneeling(ground, hero_x)),
        *flight("coin", mouth, claws, unit, step.fork.gold // (2 * _GOLD_A_COIN), spilled),
        *counted_sack(
            ground, ground.hero_x, round(step.fork.gold * (1 - through(spilled, (0, 0.6))))
        ),
        *flash,
    ]


def _points_badge(ground: Ground, step: DoorTaken, now: float) -> list[Actor]:
    """What the room did to the hero rises over his head."""
    start, _ = points_change(step)
    if not step.met.room or not start <= now < cleared(step):
        return []
    amounts = [Amount(Symbol.HEALTH, step.met.entered.change, signed=True)]
    if step.met.award and not step.met.fatal and now >= _ANSWER:
        amounts.append(Amount(Symbol.EXPERIENCE, step.met.award, signed=True))
    height = HERO_HEIGHT + mix(-80, 50, ease_out(through(now, (start, start + 0.35))))
    return [
        Badge(
            tuple(amounts), ground.hero_x, ground.floor - height * ground.unit, ground.numerals(62)
        )
    ]


def _flash(ground: Ground, at: tuple[float, float], colour: str, since: float) -> list[Actor]:
    share, side = through(since, (0, 0.4)), 460 * ground.unit
    return [Burst(Box.around(*at, side, side), colour, share)] if 0 < share < 1 else []


def _there_and_back(now: float, span: Span) -> float:
    return (1 - abs(2 * through(now, span) - 1)) ** 2
