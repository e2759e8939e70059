"""A choice as one picture, for looking back on it."""

from desktop.games.bullseye.archery import draw_range
from desktop.games.bullseye.choreography import choosing
from desktop.games.bullseye.hands import bowl_in, draw_hand
from desktop.games.bullseye.line import Line
from desktop.games.bullseye.sight import Both
from desktop.games.table.seats import Persona
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from engine.bullseye.game import State, mover
from engine.bullseye.table import Choice


def draw_choice(
    personas: Both[Persona], canvas: Canvas, box: Box, state: State, choice: Choice, share: float
) -> None:
    """The dice are picked up one by one as `share` goes from 0 to 1."""
    sides, seat = state.settings.sides, mover(state)
    sight = choosing(state.table, seat, sides, choice[: round(share * len(choice))])
    hand = sight.hands[seat]._replace(kept=not choice and share > 0)
    line, bowl = box.rows(box.h * 0.54, FILL, gap=14)
    draw_range(canvas, Line.of(line, sides), personas, sight.range)
    draw_hand(canvas, bowl_in(bowl), sides, hand, personas[seat].colour)
