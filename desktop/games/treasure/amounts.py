"""Gold, hit points and odds as pictures with a numeral, for those who cannot read."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import Qt

from desktop.games.treasure.wording import signed
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, MUTED, ORANGE, TEAL, Look
from desktop.ui.phrases import Text, number, percent
from desktop.ui.typeset import LEFT, STRONG, measure
from engine.rooms.events import Character, Prize
from engine.rooms.rules import KINDS
from engine.treasure.events import Encounter

# In ems of the numerals.
_SYMBOL, _AFTER_SYMBOL, _BETWEEN = 1.15, 0.18, 0.6
_WIDEST_AMOUNT = 4.4


class Symbol(Enum):
    GOLD = "coin"
    HEALTH = "heart"
    EXPERIENCE = "shield-halved"
    FALL = "skull"
    NOTHING = "wind"

    def draw(self, canvas: Canvas, box: Box) -> None:
        match self:
            case Symbol.GOLD | Symbol.HEALTH:
                canvas.art(self.value, box)
            case Symbol.EXPERIENCE:
                canvas.icon(self.value, box.inset(box.w * 0.06), TEAL)
            case Symbol.FALL | Symbol.NOTHING:
                canvas.icon(self.value, box.inset(box.w * 0.08), CREAM)


class Amount(NamedTuple):
    """Without a `value`, the symbol stands alone. A fall's value is its chance."""

    symbol: Symbol
    value: float | None
    signed: bool = False
    decimals: int = 0

    @property
    def text(self) -> Text:
        if self.value is None:
            return ""
        if self.symbol is Symbol.FALL:
            return percent(self.value)
        return signed(round(self.value)) if self.signed else number(self.value, self.decimals)

    def width(self, size: float, look: Look) -> float:
        numeral = measure(self.text, STRONG.engraved(size), look).width
        return size * (_SYMBOL + _AFTER_SYMBOL * bool(numeral)) + numeral


def effects(met: Encounter) -> tuple[Amount, ...]:
    """What a room costs and gives."""
    if met.room is None:
        return (Amount(Symbol.NOTHING, None),)
    change = Amount(Symbol.HEALTH, met.entered.change, signed=True)
    if met.fatal:
        return change, Amount(Symbol.FALL, None)
    gains = (Symbol.GOLD, met.loot), (Symbol.EXPERIENCE, met.award)
    return change, *(Amount(symbol, gain, signed=True) for symbol, gain in gains if gain)


def row_width(amounts: Sequence[Amount], size: float, look: Look) -> float:
    return sum(amount.width(size, look) for amount in amounts) + size * _BETWEEN * (
        len(amounts) - 1
    )


def draw_amounts(canvas: Canvas, box: Box, amounts: Sequence[Amount], size: float) -> None:
    """In a centred row, at `size` or as large as fits."""
    size *= min(1, box.w / row_width(amounts, size, canvas.look))
    x = box.cx - row_width(amounts, size, canvas.look) / 2
    for amount in amounts:
        side = size * _SYMBOL
        amount.symbol.draw(canvas, Box(x, box.cy - side / 2, side, side))
        colour = GOLD if amount.symbol is Symbol.GOLD else CREAM
        style = STRONG.engraved(size).coloured(colour).aligned(LEFT)
        canvas.text(amount.text, box._replace(x=x + side + size * _AFTER_SYMBOL), style)
        x += amount.width(size, canvas.look) + size * _BETWEEN


def draw_odds(canvas: Canvas, box: Box, chance_to_fall: float) -> None:
    """Ten tokens for ten closed doors. Skulls cover the share of them that would be fatal."""
    kinds = sorted(KINDS, key=lambda kind: type(kind[0]) is not Character if kind else 2)
    cells = box.cells(len(kinds), box.h)
    tokens = [cell.fitted().inset(cell.w * 0.04) for cell in cells]
    for kind, token in zip(kinds, tokens, strict=True):
        if not kind:
            canvas.outline(token, MUTED, ROUND, 2.5)
        elif isinstance(kind[0], Prize):
            canvas.art("heart", token)
        else:
            canvas.fill(token, ORANGE, ROUND)
            canvas.icon("dragon", token.inset(token.w * 0.23), INK)
    fatal = Box(cells[0].x, box.y, cells[0].w * len(cells) * chance_to_fall, box.h)
    with canvas.at():
        canvas.painter.setClipRect(fatal.rect, Qt.ClipOperation.IntersectClip)
        for token in tokens:
            canvas.fill(token, CREAM, ROUND)
            canvas.icon(Symbol.FALL.value, token.inset(token.w * 0.17), INK)


class Badge(NamedTuple):
    """Amounts in a pill, centred on a point of the stage."""

    amounts: tuple[Amount, ...]
    x: float
    y: float
    size: float
    edge: str = GOLD

    @property
    def bounds(self) -> Box:
        width = self.size * (_WIDEST_AMOUNT * len(self.amounts) + 1)
        return Box.around(self.x, self.y, width, self.size * 1.6)

    def draw(self, canvas: Canvas) -> None:
        pill = self.bounds.centred(row_width(self.amounts, self.size, canvas.look) + self.size)
        canvas.panel(pill, GROUND, self.edge, ROUND, 3)
        draw_amounts(canvas, pill, self.amounts, self.size)
