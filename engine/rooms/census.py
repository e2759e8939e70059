"""Every walk through a number of rooms, one for each seed."""

from dataclasses import dataclass
from enum import Enum, auto
from math import lcm

import numpy as np

from engine.arrays import Chances, Counts, Flags, Tallies, Words
from engine.fields import SEEDS
from engine.progress import Progress
from engine.ranking import rank
from engine.rng import Stream, pick
from engine.rooms.rules import HERO, has_fallen, stop_at_zero
from engine.rooms.tables import ROOMS, tabulate_effects, ways_to_fill
from engine.sweep import sweep

# A draw's remainder by this settles every choice that the draw can be used for.
_DRAWS = lcm(*(draw.out_of for drawn, _ in ways_to_fill() for draw in drawn))


class RoomsOrder(Enum):
    NARROWEST = auto()
    LONGEST = auto()
    SHORTEST = auto()
    STRONGEST = auto()


@dataclass(frozen=True, slots=True)
class RoomsFind:
    seed: int
    survived: bool
    rooms_entered: int
    lowest_hp: int
    final_hp: int


@dataclass(frozen=True, slots=True, eq=False)
class RoomsCensus:
    """The arrays follow `seeds`. `lowest_hp` is the least that the hero held while alive."""

    seeds: range
    rooms: int
    rooms_entered: Counts
    lowest_hp: Counts
    final_hp: Counts

    @property
    def survivors(self) -> int:
        return int(np.count_nonzero(self.final_hp))

    @property
    def survival(self) -> float:
        return self.survivors / len(self.seeds)

    @property
    def endings(self) -> Chances:
        """`endings[n]` is the share of heroes who fall in room n."""
        falls = self.rooms_entered[has_fallen(self.final_hp)]
        return np.bincount(falls, minlength=self.rooms + 1) / len(self.seeds)

    def find(self, survived: bool | None, order: RoomsOrder, limit: int) -> list[RoomsFind]:
        scores, lowest = {
            RoomsOrder.NARROWEST: (self.lowest_hp, True),
            RoomsOrder.LONGEST: (self.rooms_entered, False),
            RoomsOrder.SHORTEST: (self.rooms_entered, True),
            RoomsOrder.STRONGEST: (self.final_hp, False),
        }[order]
        wanted = survived is None or has_fallen(self.final_hp) != survived
        return [
            RoomsFind(
                self.seeds[place],
                not has_fallen(int(self.final_hp[place])),
                int(self.rooms_entered[place]),
                int(self.lowest_hp[place]),
                int(self.final_hp[place]),
            )
            for place in rank(scores, wanted, limit, lowest=lowest)
        ]


def rooms_census(rooms: int, progress: Progress | None = None, seeds: range = SEEDS) -> RoomsCensus:
    effects = _tabulate_draws()

    # A room takes one draw or two, so the lanes keep step draw by draw, not room by room.
    def use_draw(generators: Stream[Words], tallies: Tallies) -> Flags:
        state, hit_points, lowest, entered = tallies
        draw = generators.get_random_number(0, _DRAWS - 1)
        state[:], change, enters = effects.take(state * _DRAWS + draw, axis=1)
        hit_points[:] = stop_at_zero(hit_points + change)
        entered += enters
        fallen: Flags = has_fallen(hit_points)
        np.minimum(lowest, hit_points + fallen * lowest, out=lowest)
        through: Flags = entered == rooms
        return fallen | through

    start = 0, HERO.hit_points, HERO.hit_points, 0
    _, final_hp, lowest, entered = sweep(use_draw, start, seeds, progress)
    return RoomsCensus(
        seeds, rooms, entered.astype(np.uint16), lowest.astype(np.uint8), final_hp.astype(np.uint32)
    )


def _tabulate_draws() -> Tallies:
    """By state and draw: the next state, the change in hit points, and 1 if a room is entered.

    A state numbers the experience, and the draws made so far for the next room.
    """
    ways = dict(ways_to_fill())
    begun = sorted({drawn[:count] for drawn in ways for count in range(len(drawn))})
    draws = np.arange(_DRAWS, dtype=np.uint32)
    awaiting = np.zeros((len(begun), _DRAWS), np.intp)
    # Until its last draw, a room does as little as the empty one.
    found = np.full_like(awaiting, ROOMS.index(None))
    for drawn in (*begun[1:], *ways):
        these = begun.index(drawn[:-1]), pick(draws, 0, drawn[-1].out_of - 1) == drawn[-1].value
        if drawn in ways:
            found[these] = ROOMS.index(ways[drawn])
        else:
            awaiting[these] = begun.index(drawn)
    change, experience = (table[:, found] for table in tabulate_effects())
    effects = np.broadcast_arrays(experience * len(begun) + awaiting, change, awaiting == 0)
    return np.array(effects, np.int32).reshape(len(effects), -1)
