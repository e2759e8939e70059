"""A game as a trail of values, each leg with what moved it."""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, GROUND, INK, ORANGE, TEAL
from engine.analysis import Analysis

_CHOICE_WIDTH = 0.8  # of the width that a stroke of luck takes


class Cause(Enum):
    LUCK = GOLD, "clover"
    CHOICE = TEAL, "hand-pointer"
    OPPONENT = ORANGE, "user"

    def __init__(self, colour: str, icon: str) -> None:
        self.colour, self.icon = colour, icon

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, self.colour, GROUND, ROUND, 3)
        canvas.icon(self.icon, box.inset(box.w * 0.23), INK)


class Leg(NamedTuple):
    """A piece of the trail, from one value to another. `start` and `end` are along the game."""

    cause: Cause
    start: float
    end: float
    before: float
    after: float
    costliest: bool = False

    @property
    def size(self) -> float:
        return abs(self.after - self.before)


def legs(analysis: Analysis[Any, Any]) -> Iterator[Leg]:
    """A choice that cost nothing takes no room."""
    yield Leg(Cause.LUCK, 0, 1, analysis.starting_value, analysis.opening_value)
    at, costliest = 1.0, analysis.costliest
    for move in analysis.moves:
        cause, turn = Cause.CHOICE if move.own else Cause.OPPONENT, at
        at += _CHOICE_WIDTH if move.cost else 0
        if not move.forced:
            yield Leg(cause, turn, at, move.before, move.chosen, move is costliest)
        if move.luck or move is not analysis.moves[-1]:
            yield Leg(Cause.LUCK, at, at + 1, move.chosen, move.after)
            at += 1
