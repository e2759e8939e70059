"""One seat's name, dice and sum."""

from collections.abc import Sequence
from random import Random

from PySide6.QtWidgets import QWidget

from desktop.games.dice.choreography import SUMS
from desktop.games.table.bowl import BOWL_ASPECT, BOWL_RADII, draw_bowl
from desktop.games.table.render import draw_dice, reach
from desktop.games.table.seats import Seat
from desktop.games.table.solids import solid
from desktop.games.table.throw import Flight, lying
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GROUND
from desktop.ui.motion import ease_out, through
from desktop.ui.panel import Panel
from desktop.ui.phrases import joined
from desktop.ui.typeset import STRONG
from engine.dice.settings import Sides


class Tray(Panel):
    def __init__(self, parent: QWidget, seat: Seat, sides: Sides) -> None:
        super().__init__(parent)
        self.seat, self.dice = seat, [solid(count) for count in sides]
        self._chance = Random()  # decoration never draws from the game's generator
        self.poses = lying(self.dice, [self._chance.randint(1, n) for n in sides], self._chance)
        self._flight = Flight(self.poses, self.poses, self._chance)
        self._total, self._now = 0, 0.0
        self.set_caption(seat.name)
        self.arrange(Box(0, 0, 400, 400))  # a throw may advance before the first resize

    def throw(self, values: Sequence[int]) -> None:
        self._flight = Flight(
            self._flight.end, lying(self.dice, values, self._chance), self._chance
        )
        self._total, self._now = sum(values), 0
        self.set_caption(self.seat.name)

    def advance(self, now: float) -> None:
        if self._now <= SUMS[1]:
            before, self.poses = self.poses, self._flight.poses(now)
            if before != self.poses:
                self.damage(reach(*self._floor, [*before, *self.poses]))
            if now > SUMS[0]:
                self.damage(self._badge)
            if now > SUMS[1]:
                working = " + ".join(str(pose.value) for pose in self.poses)
                # Not set_caption, which would paint all the dice again.
                self.caption = joined(self.seat.name, f"{working} = {self._total}", by=": ")
                self.setAccessibleName(str(self.caption))
        self._now = now

    def arrange(self, box: Box) -> None:
        name, rest = box.rows(76, FILL, gap=6)
        self._bowl = bowl = rest._replace(h=rest.h - 30).inset(6, 0).fitted(BOWL_ASPECT)
        self._name = name._replace(y=bowl.y - 82)
        self._floor = bowl.cx, bowl.cy + bowl.h * 0.05, bowl.w / BOWL_RADII
        self._badge = Box.around(bowl.cx, bowl.bottom - 12, 104, 78)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.is_damaged(self._name):
            self._paint_name(canvas, self._name)
        draw_bowl(canvas, self._bowl, self.seat.colour)
        draw_dice(canvas, *self._floor, zip(self.dice, self.poses, strict=True))
        if risen := self._total and ease_out(through(self._now, SUMS)):
            with canvas.at(0, 4 - 4 * risen, opacity=risen):
                canvas.panel(self._badge, GROUND, self.seat.colour, ROUND, 4)
                canvas.text(str(self._total), self._badge, STRONG.sized(54))

    def _paint_name(self, canvas: Canvas, box: Box) -> None:
        style = STRONG.sized(36).coloured(self.seat.colour)
        name = canvas.measure(self.seat.name, box._replace(w=box.w - 100), style)
        bust, text = box.centred(box.h + 16 + name.width).columns(box.h, FILL, gap=16)
        canvas.art(self.seat.bust, bust)
        canvas.write(name, text, style)
