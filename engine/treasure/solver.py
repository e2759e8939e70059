"""The mean gold of every position, worked backwards from the last stage.

A fight turns hit points into gold one for one, but for what experience deflects. So hit points
and gold add up to the hero's first hit points plus all that was *regained* by prizes and
deflection. That is a much narrower range than the hit points have, so the tables run over it.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from engine.arrays import Chances
from engine.rooms.events import Character, Room
from engine.rooms.rules import HERO, MONSTER_POINTS, PRIZE_POINTS, has_fallen
from engine.treasure.rules import ROOM_CHANCES, meet

type Habit = Callable[[Chances, Chances, Chances], Chances]
"""A way to play. From the values of the open door (one layer for each room that it may show), the
closed door and going home, it gives the values of what it would choose. It may overwrite the first.
"""

type Layer = list[Chances]
"""The values after some number of stages: by experience, then by regained points and gold."""

_CHANCES = np.array([chance for _, chance in ROOM_CHANCES])


def best_play(opened: Chances, closed: Chances, home: Chances) -> Chances:
    return np.maximum(opened, np.maximum(closed, home), out=opened)


def careful_play(opened: Chances, closed: Chances, home: Chances) -> Chances:
    """Always the open door, and home when that would be fatal."""
    return np.where(opened > 0, opened, home)


def blind_play(opened: Chances, closed: Chances, home: Chances) -> Chances:
    """Always the open door, whatever it shows."""
    return opened


class MeanGold:
    """What a habit brings home from each position, before the next open door is seen."""

    def __init__(self, stages: int, habit: Habit = best_play) -> None:
        layers = [[_at_home(stages, experience) for experience in range(stages + 1)]]
        for done in reversed(range(stages)):
            later = layers[0]
            layers.insert(0, [_look_ahead(later, done, xp, habit) for xp in range(done + 1)])
        self._layers = layers

    @property
    def at_start(self) -> float:
        return self.after(0, HERO, 0)

    def after(self, done: int, hero: Character, gold: int) -> float:
        """For a hero who has come through `done` stages."""
        if has_fallen(hero.hit_points):
            return 0.0
        regained = hero.hit_points + gold - HERO.hit_points
        return float(self._layers[done][hero.experience_points][regained, gold])


def extent(done: int, experience: int) -> tuple[int, int]:
    """How many amounts of regained points, and of gold, a table needs for a living hero."""
    # Each point of experience took a fight, which regained only the experience held before it.
    most_regained = PRIZE_POINTS[-1] * (done - experience) + sum(range(experience))
    return most_regained + 1, min(MONSTER_POINTS[-1] * done + 1, HERO.hit_points + most_regained)


def _at_home(done: int, experience: int) -> Chances:
    rows, columns = extent(done, experience)
    return _with_falls(np.broadcast_to(np.arange(columns, dtype=float), (rows, columns)))


def _look_ahead(later: Layer, done: int, experience: int, habit: Habit) -> Chances:
    rows, columns = extent(done, experience)
    opened = np.array(
        [
            later[gained][regained : regained + rows, gold : gold + columns]
            for gained, regained, gold in _effects(experience)
        ]
    )
    home = np.arange(columns, dtype=float)
    return _with_falls(_mean(habit(opened, _mean(opened), home)))


def _mean(by_room: Chances) -> Chances:
    mean: Chances = _CHANCES @ by_room.reshape(len(_CHANCES), -1)
    return mean.reshape(by_room.shape[1:])


def _with_falls(values: Chances) -> Chances:
    """Zero where the hit points have run out, with a margin for the worst blow to land in."""
    rows, columns = values.shape
    table = np.zeros((rows, columns + MONSTER_POINTS[-1]))
    alive = np.tri(rows, columns, HERO.hit_points - 1, dtype=bool)
    np.copyto(table[:, :columns], values, where=alive)
    return table


@cache
def _effects(experience: int) -> tuple[tuple[int, int, int], ...]:
    """For each room: the experience afterwards, the points regained and the gold won."""

    def effect(room: Room) -> tuple[int, int, int]:
        met = meet(1, room, Character(HERO.hit_points, experience))
        return experience + met.award, met.entered.change + met.loot, met.loot

    return tuple(effect(room) for room, _ in ROOM_CHANCES)
