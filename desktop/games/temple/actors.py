"""The things that stand, move and flash on a stage, each as plain data that can draw itself."""

import math
from typing import NamedTuple

from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.flourishes import draw_sparks
from desktop.ui.look import GROUND
from desktop.ui.phrases import Text, tr
from desktop.ui.typeset import STRONG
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


class Sprite(NamedTuple):
    """A drawing whose `pivot` (in shares of its size) is at (`x`, `y`)."""

    art: str
    x: float
    y: float
    w: float
    h: float
    pivot: tuple[float, float] = 0.5, 0.98
    turn: float = 0
    zoom: float = 1
    squeeze: float = 1
    opacity: float = 1

    @property
    def bounds(self) -> Box:
        w, h = self.w * self.zoom * abs(self.squeeze), self.h * self.zoom
        left = self.pivot[0] if self.squeeze > 0 else 1 - self.pivot[0]
        sway = abs(math.sin(math.radians(self.turn)))
        return Box(self.x - w * left, self.y - h * self.pivot[1], w, h).inset(
            -sway * h, -sway * w / 2
        )

    def draw(self, canvas: Canvas) -> None:
        with canvas.at(self.x, self.y, scale=self.zoom, turn=self.turn, opacity=self.opacity):
            canvas.painter.scale(self.squeeze, 1)
            canvas.art(
                self.art, Box(-self.w * self.pivot[0], -self.h * self.pivot[1], self.w, self.h)
            )


class Shadow(NamedTuple):
    bounds: Box
    opacity: float = 1

    def draw(self, canvas: Canvas) -> None:
        canvas.painter.setBrush(canvas.look.colour(GROUND, 0.35 * self.opacity))
        canvas.painter.drawEllipse(self.bounds.rect)


class Tag(NamedTuple):
    text: Text
    bounds: Box
    colour: str
    opacity: float = 1

    def draw(self, canvas: Canvas) -> None:
        style = STRONG.sized(34).coloured(self.colour)
        text = canvas.measure(self.text, self.bounds.inset(20, 0), style)
        with canvas.at(opacity=self.opacity):
            canvas.panel(self.bounds.centred(text.width + 44), GROUND, self.colour, ROUND, 3)
            canvas.write(text, self.bounds, style)


class Burst(NamedTuple):
    bounds: Box
    colour: str
    share: float

    def draw(self, canvas: Canvas) -> None:
        draw_sparks(canvas, *self)


type Actor = Sprite | Shadow | Tag | Burst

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
