"""What a game hands over to be looked back on."""

from collections.abc import Callable
from dataclasses import dataclass

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import Text
from engine.analysis import Analysis


@dataclass(frozen=True)
class Review[State, Choice]:
    analysis: Analysis[State, Choice]
    measure: Text
    """What a value is, such as "Your chance to win"."""
    amount: Callable[[float], Text]
    """A value, or a positive difference between two, with its unit."""
    ceiling: float
    """The highest possible value, or 0 if there is none: the chart then fits the game."""
    name_choice: Callable[[State, Choice], Text]
    draw_choice: Callable[[Canvas, Box, State, Choice, float], None]
    """Shows the choice being made as the last argument goes from 0 to 1, but not its luck."""
    grain: float = 0.01
    """The least difference that `amount` shows."""
    face: str = "bust-visitor"
    """The drawing of whoever is being reviewed."""
