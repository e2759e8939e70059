"""What lies behind the doors, and what it is worth."""

from collections import Counter
from functools import cache
from random import Random

from engine.rooms.events import Character, Room
from engine.rooms.rules import KINDS, draw_room, enter_room, has_fallen
from engine.treasure.events import Doors, Encounter, Fork


def _tabulate_chances() -> tuple[tuple[Room, float], ...]:
    chances: dict[Room, float] = {}
    for kind, count in Counter(KINDS).items():
        rooms = kind or (None,)
        chances |= dict.fromkeys(rooms, count / len(KINDS) / len(rooms))
    return tuple(chances.items())


ROOM_CHANCES = _tabulate_chances()
"""Each room that a door can hide, with its chance."""


def fill_temple(seed: int, stages: int) -> tuple[Doors, ...]:
    """All at the start, so that no choice shifts a later draw."""
    pick = Random(seed).randint
    return tuple(Doors(draw_room(pick), draw_room(pick)) for _ in range(stages))


def meet(stage: int, room: Room, hero: Character) -> Encounter:
    """A monster drops gold equal to its hit points, whatever experience deflects."""
    entered = enter_room(stage, room, hero)
    loot = room.hit_points if isinstance(room, Character) else 0
    return Encounter(entered, loot, has_fallen(entered.after.hit_points))


def reach_fork(stage: int, stages: int, hero: Character, gold: int, shown: Room) -> Fork:
    return Fork(stage, stages, hero, gold, meet(stage, shown, hero), chance_to_fall(hero))


@cache
def chance_to_fall(hero: Character) -> float:
    """Behind a closed door."""
    return sum(chance for room, chance in ROOM_CHANCES if meet(1, room, hero).fatal)
