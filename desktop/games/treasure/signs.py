"""The sign under each way: what it would cost and give."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.games.treasure.amounts import Amount, Symbol, draw_amounts, draw_odds, effects
from desktop.games.treasure.wording import WAY_ICONS, WAY_NAMES, prospect
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, MUTED, ORANGE, PANEL, TEAL
from desktop.ui.phrases import joined
from desktop.ui.typeset import STRONG, Typeset, measure
from engine.treasure.events import Fork, Way

_PICTURE, _NUMERALS = 66, 50
_PADDING = 18, 12
_CHANCE_SHARE = 0.24  # of the closed door's sign
_DEADLY = "#5A1622"


def draw_prospect(canvas: Canvas, box: Box, fork: Fork, way: Way) -> None:
    size = box.h * _NUMERALS / _PICTURE
    if way is Way.HOME:
        draw_amounts(canvas, box, [Amount(Symbol.GOLD, fork.gold)], size)
    elif way is Way.OPEN:
        draw_amounts(canvas, box, effects(fork.shown), size)
    elif not fork.chance_to_fall:
        draw_odds(canvas, box.centred(box.w * (1 - _CHANCE_SHARE)), 0)
    else:
        tokens, chance = box.columns(FILL, box.w * _CHANCE_SHARE, gap=10)
        draw_odds(canvas, tokens, fork.chance_to_fall)
        draw_amounts(canvas, chance, [Amount(Symbol.FALL, fork.chance_to_fall)], size * 0.75)


class Sign(Button):
    radius: float = 24

    def __init__(self, parent: QWidget, way: Way, choose: Callable[[Way], object]) -> None:
        super().__init__(parent, WAY_NAMES[way], lambda: choose(way), WAY_ICONS[way])
        self.way = way
        self._fork: Fork | None = None
        self._taken = False

    def offer(self, fork: Fork | None, taken: Way | None) -> None:
        """While the way `taken` is being walked there is no fork, and only the names show."""
        self._fork, self._taken = fork, taken is self.way
        self.set_caption(joined(self.face, prospect(fork, self.way) if fork else "", by=": "))

    def _name(self, width: float) -> Typeset:
        return measure(self.face, STRONG, self.look, width - 2 * _PADDING[0] - 10)

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 600), self._name(width).height + _PICTURE + 2 * _PADDING[1] + 14

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        picture, name = box.inset(*_PADDING).rows(_PICTURE, FILL)
        if fork := self._fork:
            deadly = self.way is Way.OPEN and fork.shown.fatal
            edge = CREAM if self.isDown() else ORANGE if deadly else GOLD
            canvas.panel(box, _DEADLY if deadly else PANEL, edge, self.radius, 4)
            draw_prospect(canvas, picture, fork, self.way)
        else:
            canvas.panel(box, GROUND, TEAL if self._taken else PANEL, self.radius, 4)
            canvas.icon(self.symbol, picture.inset(10), TEAL if self._taken else MUTED)
        canvas.write(self._name(self.width() / self.look.scale), name, STRONG)
