"""The doors, the sack and the other things on Treasure Run's stage."""

import math
from typing import NamedTuple

from desktop.games.temple.actors import door, hero, occupant
from desktop.games.treasure.amounts import Amount, Badge, Symbol
from desktop.play.actors import Actor, Shadow, Sprite
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND
from desktop.ui.motion import arc, ease, mix, through
from engine.rooms.events import Room
from engine.treasure.events import Fork, Way

LEFT_TO_RIGHT = Way.HOME, Way.OPEN, Way.CLOSED

_DOOR_SCALE = 1.12
_DOOR_HEIGHT = 560 * _DOOR_SCALE
_FULL_SACK = 90  # gold: few runs bring more

type Point = tuple[float, float]


class Ground(NamedTuple):
    """Where things stand. `unit` scales the figures."""

    left: float
    width: float
    floor: float
    unit: float
    text_scale: float = 1

    @staticmethod
    def within(box: Box, floor: float, text_scale: float = 1) -> Ground:
        """As large as lets the three ways stand side by side. A tall box crowds them a little."""
        room = 1480 if box.h > box.w * 0.46 else 2100
        return Ground(box.x, box.w, floor, min((floor - box.y) / 710, box.w / room), text_scale)

    def numerals(self, size: float) -> float:
        """They shrink with the figures, but stay large for one who asked for large text."""
        return size * max(self.unit, 0.48 * self.text_scale)

    def x(self, share: float) -> float:
        return self.left + self.width * share

    def way_x(self, way: Way) -> float:
        """Each way has a third of the width."""
        return self.x((LEFT_TO_RIGHT.index(way) + 0.5) / len(Way))

    @property
    def hero_x(self) -> float:
        return self.x(0.328)

    @property
    def sill(self) -> float:
        """The doors stand a little behind the figures."""
        return self.floor - 46 * self.unit

    def way_box(self, way: Way) -> Box:
        width, height = 360 * _DOOR_SCALE * self.unit, _DOOR_HEIGHT * self.unit
        return Box(self.way_x(way) - width / 2, self.sill - height, width, height)

    def slid(self, widths: float) -> Ground:
        return self._replace(left=self.left + widths * self.width)


class Riddle(NamedTuple):
    """The question mark on a closed door."""

    bounds: Box

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.bounds, GROUND, GOLD, ROUND, self.bounds.w / 20)
        canvas.icon("question", self.bounds.inset(self.bounds.w * 0.2), CREAM)


def doorway(ground: Ground, way: Way, room: Room, opened: float) -> list[Actor]:
    """A door with its room's occupant, who steps onto the sill as the leaves part."""
    x, unit = ground.way_x(way), ground.unit * _DOOR_SCALE
    frame, *leaves = door(x, ground.sill, unit, opened)
    if room is None or not opened:
        return [frame, *leaves]
    _, art, size = occupant(room)
    size = mix(size, 420, 0.55) * 0.86 * unit
    figure = Sprite(art, x, ground.sill - 6 * unit, size, size, zoom=mix(0.6, 1, opened))
    return [frame, *leaves, figure] if opened > 0.6 else [frame, figure, *leaves]


def way_home(ground: Ground) -> list[Actor]:
    box = ground.way_box(Way.HOME)
    return [Sprite("way-home", box.cx, box.bottom, box.w, box.h, (0.5, 1))]


def closed_door(ground: Ground, hidden: Room = None, opened: float = 0) -> list[Actor]:
    box, actors = ground.way_box(Way.CLOSED), doorway(ground, Way.CLOSED, hidden, opened)
    if side := 170 * ground.unit * (1 - through(opened, (0, 0.3))):
        actors.append(Riddle(Box.around(box.cx, box.y + box.h * 0.54, side, side)))
    return actors


def ways(
    ground: Ground, fork: Fork, *, opened: float = 1, hidden: Room = None, revealed: float = 0
) -> list[Actor]:
    """`opened` is how far the open door has swung, and `revealed` how far the closed one has."""
    return [
        *way_home(ground),
        *doorway(ground, Way.OPEN, fork.shown.room, opened),
        *closed_door(ground, hidden, revealed),
    ]


def sack_place(x: float, y: float, unit: float) -> Point:
    """The foot of the sack of a hero who stands at (`x`, `y`)."""
    return x - 172 * unit, y + 22 * unit


def sack(x: float, y: float, unit: float, gold: int, zoom: float = 1, opacity: float = 1) -> Sprite:
    side, fullness = 260 * unit, min(1, gold / _FULL_SACK)
    zoom *= mix(0.62, 1.15, fullness)
    return Sprite("sack" if gold else "sack-empty", x, y, side, side, zoom=zoom, opacity=opacity)


def standing(ground: Ground, x: float, gold: int) -> list[Actor]:
    return [*hero(x, ground.floor, ground.unit), *counted_sack(ground, x, gold)]


def counted_sack(ground: Ground, hero_x: float, gold: int, swell: float = 0) -> list[Actor]:
    x, y = sack_place(hero_x, ground.floor, ground.unit)
    return [
        sack(x, y, ground.unit, gold, 1 + 0.12 * swell),
        Badge((Amount(Symbol.GOLD, gold),), x, y + 4 * ground.unit, ground.numerals(50)),
    ]


def walking(
    start: Point, end: Point, unit: float, share: float, gold: int, *, vanishes: bool = False
) -> list[Actor]:
    """The hero under way, with the sack on his back. He `vanishes` into a doorway."""
    x, y = (mix(a, b, ease(share)) for a, b in zip(start, end, strict=True))
    zoom = 1 - 0.16 * ease(share) * vanishes
    opacity = 1 - through(share, (0.82, 1)) * vanishes
    swing = 11 + 20 * min(1, 2 * arc(share))
    stride = round(swing * math.cos(math.tau * 2 * share), 2)
    facing = 1 if end[0] >= start[0] else -1
    lifted = 150 * unit * min(1, 6 * share, 1 if vanishes else 6 * (1 - share))
    figure = hero(x, y, unit, stride=stride, zoom=zoom, opacity=opacity)
    sack_x, sack_y = sack_place(x, y, unit)
    sack_x = x + facing * (sack_x - x + lifted / 3)
    return [
        sack(sack_x, sack_y - lifted, unit, gold, zoom, opacity),
        *(_facing(part, facing) for part in figure),
    ]


def fighting(x: float, y: float, unit: float, guard: float, thrust: float) -> list[Actor]:
    """`thrust` is how far the spear is levelled."""
    shadow, spear, *others = hero(x, y, unit, guard=guard, stride=11 + 16 * thrust)
    assert isinstance(spear, Sprite)
    return [shadow, spear._replace(turn=mix(spear.turn, 74, thrust)), *others]


def _facing(part: Actor, side: int) -> Actor:
    return part._replace(squeeze=side, turn=side * part.turn) if isinstance(part, Sprite) else part


def kneeling(ground: Ground, x: float, scale: float = 1) -> list[Actor]:
    unit = ground.unit * scale
    return [
        Shadow(Box.around(x, ground.floor, 330 * unit, 34 * unit)),
        Sprite("hero-fallen", x, ground.floor, 376 * unit, 470 * unit),
    ]


def flight(
    art: str, start: Point, end: Point, unit: float, count: int, share: float
) -> list[Actor]:
    """Small things thrown one after another, each in an arc of its own."""
    actors: list[Actor] = []
    for index in range(count):
        launch = 0.45 * index / count
        if 0 < (flown := through(share, (launch, launch + 0.55))) < 1:
            height = (230 + 70 * math.sin(index * 2.4)) * unit
            x, y = mix(start[0], end[0], flown), mix(start[1], end[1], flown) - height * arc(flown)
            actors.append(Sprite(art, x, y, 64 * unit, 64 * unit, (0.5, 0.5)))
    return actors
