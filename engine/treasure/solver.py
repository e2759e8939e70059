"""The mean gold of every position, worked backwards from the last stage.

A fight turns hit points into gold one for one, but for what experience deflects. So hit points
and gold add up to the hero's first hit points plus all that was *regained* by prizes and
deflection. That is a much narrower range than the hit points have, so the tables run over it.
Experience takes fights, so each table starts at the least that its experience must have brought.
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
_LEAST_LOOT_WITH_EXPERIENCE = min(
    met.loot for met in (meet(1, room, HERO) for room, _ in ROOM_CHANCES) if met.award
)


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
        regained, experience = hero.hit_points + gold - HERO.hit_points, hero.experience_points
        return float(self._layers[done][experience][_cell(experience, regained, gold)])


def _least(experience: int) -> tuple[int, int]:
    """The regained points and the gold that a hero with this experience must have."""
    # Each point of experience took a fight, which regained the experience held before it.
    return sum(range(experience)), _LEAST_LOOT_WITH_EXPERIENCE * experience


def _cell(experience: int, regained: int, gold: int) -> tuple[int, int]:
    least_regained, least_gold = _least(experience)
    return regained - least_regained, gold - least_gold


def _positions(done: int, experience: int) -> tuple[Chances, Chances]:
    """The regained points (a column) and the gold (a row) that a living hero can have."""
    least_regained, least_gold = _least(experience)
    most_regained = least_regained + PRIZE_POINTS[-1] * (done - experience)
    most_gold = min(MONSTER_POINTS[-1] * done, HERO.hit_points + most_regained - 1)
    regained = np.arange(least_regained, most_regained + 1, dtype=float)
    return regained[:, None], np.arange(least_gold, most_gold + 1, dtype=float)


def _at_home(done: int, experience: int) -> Chances:
    regained, gold = _positions(done, experience)
    return _with_falls(gold, regained, gold)


def _look_ahead(later: Layer, done: int, experience: int, habit: Habit) -> Chances:
    regained, gold = _positions(done, experience)
    rows, columns = len(regained), len(gold)
    opened = np.array(
        [
            later[gained][row : row + rows, column : column + columns]
            for gained, row, column in _effects(experience)
        ]
    )
    return _with_falls(_mean(habit(opened, _mean(opened), gold)), regained, gold)


def _mean(by_room: Chances) -> Chances:
    rooms, rows, columns = by_room.shape
    mean: Chances = _CHANCES @ by_room.reshape(rooms, rows * columns)
    return mean.reshape(rows, columns)


def _with_falls(values: Chances, regained: Chances, gold: Chances) -> Chances:
    """Zero where the hit points have run out, with a margin for the worst blow to land in."""
    table = np.zeros((len(regained), len(gold) + MONSTER_POINTS[-1]))
    np.copyto(table[:, : len(gold)], values, where=gold < regained + HERO.hit_points)
    return table


@cache
def _effects(experience: int) -> tuple[tuple[int, int, int], ...]:
    """For each room: the experience afterwards, and the cell that a table's first one leads to."""
    regained, gold = _least(experience)

    def effect(room: Room) -> tuple[int, int, int]:
        met = meet(1, room, Character(HERO.hit_points, experience))
        gained = experience + met.award
        return gained, *_cell(gained, regained + met.entered.change + met.loot, gold + met.loot)

    return tuple(effect(room) for room, _ in ROOM_CHANCES)
