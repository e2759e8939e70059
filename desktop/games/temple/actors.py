"""The hero, the doors, and what waits behind them."""

import math
from typing import NamedTuple

from desktop.play.actors import Actor, Shadow, Sprite
from desktop.ui.box import Box
from desktop.ui.phrases import Text, tr
from engine.rooms.events import Character, Prize
from engine.rooms.rules import MONSTER_POINTS, PRIZE_POINTS

_MONSTERS = (
    tr("A storm imp"),
    tr("A serpent"),
    tr("A harpy"),
    tr("A wild boar"),
    tr("A cyclops"),
    tr("A minotaur"),
    tr("A hydra"),
)
_PRIZES = (
    tr("A pomegranate"),
    tr("Golden grapes"),
    tr("A golden cup"),
    tr("An amphora"),
    tr("A lyre"),
    tr("A horn of plenty"),
)


HERO_HEIGHT = 470


def hero(
    x: float,
    y: float,
    unit: float,
    *,
    stride: float = 11,
    guard: float = 0,
    zoom: float = 1,
    opacity: float = 1,
) -> list[Actor]:
    """`stride` is the angle of the legs, and `guard` how far shield and spear are raised."""
    w, h = HERO_HEIGHT * 0.8 * unit, HERO_HEIGHT * unit
    ground = y + 0.38 * h * zoom * (1 - math.cos(math.radians(stride)))

    def part(name: str, joint: float, turn: float = 0) -> Sprite:
        top = ground - (0.98 - joint) * h * zoom
        return Sprite(f"hero-{name}", x, top, w, h, (0.5, joint), turn, zoom, 1, opacity)

    return [
        Shadow(Box.around(x, y, w * 0.62 * zoom, h * 0.07), opacity),
        part("spear", 0.34, 24 * guard),
        part("leg", 0.6, stride),
        part("leg", 0.6, -stride),
        part("body", 0.98),
        part("shield", 0.34, -48 * guard),
    ]


class Occupant(NamedTuple):
    name: Text
    art: str
    size: float


def occupant(room: Character | Prize) -> Occupant:
    """The more points, the grander and the larger."""
    if isinstance(room, Prize):
        rank = PRIZE_POINTS.index(room.points)
        return Occupant(_PRIZES[rank], f"prize-{rank}", 260 + 32 * rank)
    rank = MONSTER_POINTS.index(room.hit_points)
    kind = rank * len(_MONSTERS) // len(MONSTER_POINTS)
    return Occupant(_MONSTERS[kind], f"monster-{kind}", 310 + 12 * rank)


def door(x: float, y: float, unit: float, opened: float) -> list[Actor]:
    leaves = (
        Sprite(
            "door-leaf",
            x - side * 120 * unit,
            y,
            120 * unit,
            440 * unit,
            (0, 1),
            squeeze=side * (1 - 0.86 * opened),
        )
        for side in (1, -1)
    )
    return [Sprite("door-frame", x, y, 360 * unit, 560 * unit, (0.5, 1)), *leaves]
