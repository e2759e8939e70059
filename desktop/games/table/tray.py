"""One player's name, dice and sum."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from desktop.games.table.bowl import BOWL_ASPECT, BOWL_RADII, draw_bowl
from desktop.games.table.render import Pose, draw_dice, reach
from desktop.games.table.seats import Persona
from desktop.games.table.solids import solid
from desktop.games.table.throw import THROW_SECONDS, Flight, lying
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, GROUND, ORANGE
from desktop.ui.motion import ease_out, through
from desktop.ui.panel import Block
from desktop.ui.phrases import joined
from desktop.ui.typeset import STRONG, Typeset, measure
from engine.dice.settings import Sides

SUMS = THROW_SECONDS, THROW_SECONDS + 0.25
"""When the sum rises."""

_NAME, _BUST, _BADGE = STRONG.sized(32), 72, (104, 78)
_LEAST_BOWL = 170
_WIDEST_BOWL = 500  # larger dice take too long to draw in flight


class Toss(NamedTuple):
    """A tray's throw, counted from 1, and what the one before it showed."""

    number: int
    values: Sequence[int]
    before: Sequence[int]


class Tray(Block):
    grows = True

    def __init__(self, parent: QWidget, seat: Persona, sides: Sides) -> None:
        super().__init__(parent)
        self.seat, self.dice = seat, [solid(count) for count in sides]
        self._toss: Toss | None = None
        self._risen, self._gained = 0.0, 0
        self.poses = self._lying(0, sides)
        self.set_caption(seat.name)
        self._floor: tuple[float, float, float]
        self.arrange(Box(0, 0, 400, 400))  # a throw may advance before the first resize

    def _chance(self, number: int) -> Random:
        """Decoration never draws from the game's generator, and a throw always looks the same."""
        return Random(f"{self.seat.bust} {number}")

    def _lying(self, number: int, values: Sequence[int]) -> list[Pose]:
        return lying(self.dice, values, self._chance(number))

    def present(self, toss: Toss, now: float) -> None:
        if toss != self._toss:
            start, end = (
                self._lying(toss.number - 1, toss.before),
                self._lying(toss.number, toss.values),
            )
            self._flight = Flight(start, end, self._chance(toss.number))
        before, self.poses = self.poses, self._flight.poses(now)
        if before != self.poses:
            self.damage(reach(*self._floor, [*before, *self.poses]))
        risen = ease_out(through(now, SUMS))
        if (toss, risen) != (self._toss, self._risen):
            self._toss, self._risen = toss, risen
            self.damage(self._badge.inset(-4))
            working = f"{' + '.join(map(str, toss.values))} = {sum(toss.values)}"
            self.describe(joined(self.seat.name, working if risen == 1 else "", by=": "))

    def set_weather(self, letters_gained: int) -> None:
        """A storm breaks over whoever has just taken a letter, and the sun shines on a giver."""
        if letters_gained != self._gained:
            self._gained = letters_gained
            self.damage(self._name)

    def _name_text(self, width: float) -> Typeset:
        return measure(self.seat.name, _NAME, self.look, width - _BUST - 16)

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 400), max(_BUST, self._name_text(width).height) + _LEAST_BOWL

    def arrange(self, box: Box) -> None:
        name, rest = box.rows(max(_BUST, self._name_text(box.w).height), FILL, gap=6)
        self._bowl = bowl = (
            rest._replace(h=rest.h - 30).inset(6, 0).centred(_WIDEST_BOWL).fitted(BOWL_ASPECT)
        )
        self._name = name._replace(y=bowl.y - name.h - 6)
        self._floor = bowl.cx, bowl.cy + bowl.h * 0.05, bowl.w / BOWL_RADII
        self._badge = Box.around(bowl.cx, bowl.bottom - 12, *_BADGE)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.is_damaged(self._name):
            name = self._name_text(box.w)
            bust, text = self._name.centred(_BUST + 16 + name.width).columns(_BUST, FILL, gap=16)
            canvas.art(self.seat.bust, self.facing(bust).fitted())
            if self._gained:
                icon, colour = ("cloud-bolt", ORANGE) if self._gained > 0 else ("sun", GOLD)
                beside = bust._replace(x=max(0, bust.x - _BUST - 10)).fitted()
                canvas.icon(icon, self.facing(beside).inset(4), colour)
            canvas.write(name, self.facing(text), _NAME.coloured(self.seat.colour))
        draw_bowl(canvas, self._bowl, self.seat.colour)
        draw_dice(canvas, *self._floor, zip(self.dice, self.poses, strict=True))
        if self._toss and self._risen:
            with canvas.at(0, 4 - 4 * self._risen, opacity=self._risen):
                canvas.panel(self._badge, GROUND, self.seat.colour, ROUND, 4)
                canvas.text(str(sum(self._toss.values)), self._badge, STRONG.engraved(54))
