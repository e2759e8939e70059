"""What rooms do, as look-up tables for the odds and the census."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

import numpy as np

from engine.arrays import Chances, Indices
from engine.rooms.events import Character, Room
from engine.rooms.rules import HERO, KINDS, MONSTER_POINTS, draw_room, enter_room

ROOMS: tuple[Room, ...] = (None, *dict.fromkeys(room for kind in KINDS for room in kind))

# This much experience deflects every blow, so the tables count no further.
INVULNERABLE = MONSTER_POINTS[-1]


class Draw(NamedTuple):
    value: int
    out_of: int


def ways_to_fill(drawn: tuple[Draw, ...] = ()) -> Iterator[tuple[tuple[Draw, ...], Room]]:
    """Every run of draws that fills a room, found by trying `draw_room` on each."""
    asked: list[int] = []

    def pick(low: int, high: int) -> int:
        asked.append(high - low + 1)
        return low + (drawn[len(asked) - 1].value if len(asked) <= len(drawn) else 0)

    room = draw_room(pick)
    if len(asked) == len(drawn):
        yield drawn, room
    else:
        for value in range(out_of := asked[len(drawn)]):
            yield from ways_to_fill((*drawn, Draw(value, out_of)))


def room_chances() -> Chances:
    """By place in `ROOMS`."""
    chances = np.zeros(len(ROOMS))
    for drawn, room in ways_to_fill():
        chances[ROOMS.index(room)] += 1 / prod(draw.out_of for draw in drawn)
    return chances


def tabulate_effects() -> tuple[Indices, Indices]:
    """The change in hit points and the new experience, by experience and place in `ROOMS`."""
    entered = [
        [enter_room(1, room, Character(HERO.hit_points, experience)) for room in ROOMS]
        for experience in range(INVULNERABLE + 1)
    ]
    changes = np.array([[event.change for event in row] for row in entered])
    experience = np.array([[event.after.experience_points for event in row] for row in entered])
    return changes, np.minimum(experience, INVULNERABLE)
