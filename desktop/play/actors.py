"""The things that stand, move and flash on a stage, each as plain data that can draw itself."""

import math
from typing import NamedTuple, Protocol

from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.flourishes import draw_sparks
from desktop.ui.look import GROUND, Look
from desktop.ui.phrases import Text
from desktop.ui.typeset import STRONG, measure

_TAG, _TAG_PADDING = STRONG.sized(32), 22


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
    """A few words on a plaque. `tag` makes one of the right size."""

    text: Text
    bounds: Box
    colour: str
    icon: str = ""
    opacity: float = 1

    def draw(self, canvas: Canvas) -> None:
        text = measure(self.text, _TAG, canvas.look)
        mark, words = self.bounds.inset(_TAG_PADDING, 0).columns(FILL, text.width)
        with canvas.at(opacity=self.opacity):
            canvas.panel(self.bounds, GROUND, self.colour, 32, 3)
            if self.icon:
                canvas.icon(self.icon, mark._replace(w=text.size).centred(h=text.size), self.colour)
            canvas.write(text, words, _TAG.coloured(self.colour))


def tag(look: Look, text: Text, x: float, y: float, colour: str, icon: str = "") -> Tag:
    """With the middle of its lower edge at (`x`, `y`)."""
    words = measure(text, _TAG, look)
    width = words.width + 2 * _TAG_PADDING + (1.35 * words.size if icon else 0)
    height = words.height + 20
    return Tag(text, Box(x - width / 2, y - height, width, height), colour, icon)


class Burst(NamedTuple):
    bounds: Box
    colour: str
    share: float

    def draw(self, canvas: Canvas) -> None:
        draw_sparks(canvas, *self)


class Actor(Protocol):
    """Frozen and hashable, so that a stage can tell what has changed."""

    @property
    def bounds(self) -> Box:
        """All that `draw` may touch."""

    def draw(self, canvas: Canvas) -> None: ...
