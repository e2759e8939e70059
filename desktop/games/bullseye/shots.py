"""Draws the arrows as they fly and stick, and a bullseye's celebration."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from desktop.games.bullseye.arrow import draw_arrow
from desktop.games.bullseye.line import Line
from desktop.games.bullseye.sight import Arrow, Range
from desktop.games.table.seats import Persona
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.flourishes import draw_sparks
from desktop.ui.look import CREAM, GOLD
from desktop.ui.motion import arc, mix

_LEAN, _LEAN_IN_TARGET = 24, 62  # degrees
_STARS = 12


def draw_shots(canvas: Canvas, line: Line, seats: Sequence[Persona], view: Range) -> None:
    assert view.target
    for seat, arrow in enumerate(view.arrows):
        if not arrow:
            continue
        is_picked_up = view.spread and view.spread.seat == seat and arrow.measured == 1
        with canvas.at(opacity=0.5 if is_picked_up else 1):
            _shoot(canvas, line, view.target, _side(view, seat), arrow, seats[seat])
        if arrow.cheered:
            _celebrate(canvas, line.disc(view.target), seats[seat].colour, arrow.cheered)


def _side(view: Range, seat: int) -> int:
    """An arrow leans away from the target: -1 is left. Two on one number lean apart."""
    own, other = view.arrows[seat], view.arrows[1 - seat]
    assert own and view.target
    if own.total == view.target or (other and other.total == own.total):
        return 1 if seat else -1
    return 1 if own.total > view.target else -1


def _shoot(
    canvas: Canvas, line: Line, target: int, outward: int, arrow: Arrow, seat: Persona
) -> None:
    """It flies in from one side. An exact sum sticks in the target itself."""
    box, share = line.box, arrow.flown
    cell = line.cell(arrow.total)
    end = line.disc(target).centre if arrow.total == target else QPointF(cell.cx, cell.y + 2)
    lean = outward * (_LEAN_IN_TARGET if arrow.total == target else _LEAN)
    length = 124 * line.unit
    x = mix(end.x() + outward * box.w * 0.25, end.x(), share)
    y = mix(box.y + length * 0.4, end.y(), share**2)
    turn = mix(outward * 85, lean, share)
    with canvas.at(opacity=min(1, 4 * share)):
        with canvas.at(x, y, turn=turn):
            draw_arrow(canvas, length, seat.colour)
        tail, size = math.radians(turn), 58 * line.unit
        medal = Box.around(x + length * math.sin(tail), y - length * math.cos(tail), size, size)
        canvas.art(seat.bust, medal)


def _celebrate(canvas: Canvas, disc: Box, colour: str, share: float) -> None:
    with canvas.at(opacity=1 - share):
        canvas.outline(disc.inset(-disc.w * share), GOLD, ROUND, 10)
    draw_sparks(canvas, disc.inset(-disc.w * 1.3), GOLD, share)
    for index in range(_STARS):
        heading = (index + 0.5) * math.tau / _STARS
        reach = disc.w * (1.9 if index % 2 else 1.3) * (1 - (1 - share) ** 3)
        x, y = 1.6 * reach * math.cos(heading), 0.6 * reach * math.sin(heading)
        with canvas.at(disc.cx + x, disc.cy + y + disc.h * share**2 / 2, turn=200 * share):
            size = disc.w * 0.3 * arc(share) ** 0.5
            canvas.icon("star", Box.around(0, 0, size, size), (CREAM, colour, GOLD)[index % 3])
