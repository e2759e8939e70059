"""Exact odds of a walk through ideally random rooms."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Chances
from engine.rooms.events import Character
from engine.rooms.rules import HERO, MONSTER_POINTS, PRIZE_POINTS, has_fallen, stop_at_zero
from engine.rooms.tables import INVULNERABLE, room_chances, tabulate_effects

EXACT_ROOMS = 100

_WORST, _BEST = MONSTER_POINTS[-1], PRIZE_POINTS[-1]
_NEGLIGIBLE = 1e-15


@dataclass(frozen=True, slots=True, eq=False)
class RoomsOdds:
    """`curve[n]`: alive after n rooms. `endings[n]`: falls in room n. `final_hp[h]`: ends with h.

    Unless `exact`, these are for the first `rooms` of a longer walk: `survival` is an upper bound.
    """

    rooms: int
    exact: bool
    survival: float
    curve: Chances
    endings: Chances
    final_hp: Chances


def rooms_odds(rooms: int) -> RoomsOdds:
    walked = min(rooms, EXACT_ROOMS)
    alive = np.zeros((INVULNERABLE + 1, HERO.hit_points + 1))
    alive[HERO.experience_points, HERO.hit_points] = 1
    curve, endings = np.ones(walked + 1), np.zeros(walked + 1)
    for number in range(1, walked + 1):
        alive, endings[number] = _walk_on(alive)
        curve[number] = alive.sum()
    final_hp = alive.sum(axis=0)
    final_hp[0] = endings.sum()
    return RoomsOdds(walked, walked == rooms, float(curve[-1]), curve, endings, final_hp)


def survival_from(hero: Character, rooms_left: int) -> float:
    """A look-up, after the first call for a walk this long. An upper bound beyond `EXACT_ROOMS`."""
    risks = _risks(min(rooms_left, EXACT_ROOMS))[min(hero.experience_points, INVULNERABLE)]
    return 1 - float(risks[hero.hit_points]) if hero.hit_points < len(risks) else 1.0


@cache
def _steps() -> tuple[dict[int, Chances], ...]:
    """By experience before and after a room: the chance of each change, from the worst blow up."""
    chances = room_chances()
    return tuple(
        {
            after: np.bincount(changes + _WORST, chances * (gained == after), _WORST + 1 + _BEST)
            for after in set(gained.tolist())
        }
        for changes, gained in zip(*tabulate_effects(), strict=True)
    )


def _walk_on(alive: Chances) -> tuple[Chances, float]:
    """The chances by experience and hit points one room later, and that of falling there."""
    levels, width = alive.shape
    spread = np.zeros((levels, _WORST + width + _BEST))
    for before in np.flatnonzero(alive.any(axis=1)):
        for after, changes in _steps()[before].items():
            spread[after] += np.convolve(alive[before], changes)
    down = has_fallen(np.arange(-_WORST, width + _BEST))
    fallen = float(spread[:, down].sum())
    spread[:, down] = 0
    return spread[:, _WORST:], fallen


@cache
def _risks(rooms: int) -> tuple[Chances, ...]:
    """The chance to fall within so many rooms, by experience and hit points, until negligible."""
    if rooms == 0:
        return (np.ones(1),) * (INVULNERABLE + 1)
    later = _risks(rooms - 1)
    table = []
    for steps in _steps():
        width = max(len(later[after]) for after in steps) + _WORST
        reached = stop_at_zero(np.arange(-_WORST, width + _BEST))
        risks = np.zeros(width)
        for after, changes in steps.items():
            risks += np.correlate(np.append(later[after], 0).take(reached, mode="clip"), changes)
        risks[0] = 1
        table.append(risks[risks > _NEGLIGIBLE])
    return tuple(table)
