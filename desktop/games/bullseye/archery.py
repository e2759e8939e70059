"""Draws the range: the number line, its target, the arrows and their distances."""

import math
from collections.abc import Sequence

from desktop.games.bullseye.line import TARGET_ASPECT, Line, draw_numeral
from desktop.games.bullseye.shots import draw_shots
from desktop.games.bullseye.sight import Arrow, Range, Spread
from desktop.games.table.seats import Persona
from desktop.ui.assets import drawing
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas, rounded
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, PANEL

_BACKDROP_ASPECT = 1900 / 400
_TALLEST_BAR = 78


def draw_range(canvas: Canvas, line: Line, seats: Sequence[Persona], view: Range) -> None:
    canvas.cached(
        f"range {line.sums}",
        line.box,
        lambda canvas, box: _draw_ground(canvas, Line(box, line.sums)),
    )
    if view.target is None or not view.planted:
        return
    _draw_target(canvas, line, view.target, view.planted)
    if view.spread:
        _draw_spread(canvas, line, view, view.spread, seats[view.spread.seat].colour)
    arrows = [(seat, arrow) for seat, arrow in enumerate(view.arrows) if arrow]
    for seat, arrow in arrows:
        if arrow.flown == 1:
            shared = seat == 1 and view.arrows[0] and view.arrows[0].total == arrow.total
            if arrow.total != view.target:
                _light_cell(canvas, line, arrow.total, seats[seat].colour, half=bool(shared))
            _draw_distance(canvas, line, view, seat, arrow, seats[seat].colour)
    draw_shots(canvas, line, seats, view)


def _draw_backdrop(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, GROUND, 24)
    if not canvas.look.high_contrast:
        with canvas.at():
            canvas.painter.setClipPath(rounded(box.inset(1), 24))
            height = max(box.h, box.w / _BACKDROP_ASPECT)
            whole = Box.around(box.cx, box.cy, height * _BACKDROP_ASPECT, height)
            drawing("range").render(canvas.painter, whole.rect)


def _draw_ground(canvas: Canvas, line: Line) -> None:
    box, rail = line.box, line.rail
    _draw_backdrop(canvas, box)
    canvas.outline(box, LINE, 24, 2.5)
    canvas.panel(rail.inset(-5 * line.unit, -3), GROUND, GOLD, 12 * line.unit, 2.5)
    for total in line.sums:
        _light_cell(canvas, line, total, PANEL)


def _light_cell(canvas: Canvas, line: Line, total: int, colour: str, half: bool = False) -> None:
    cell = line.cell(total).inset(1.5, 2)
    lit = cell._replace(x=cell.cx, w=cell.w / 2) if half else cell
    canvas.fill(lit, colour, 8 * line.unit)
    ink = CREAM if colour == PANEL else INK
    draw_numeral(canvas, total, cell.inset(2, cell.h * 0.12), ink)


def _draw_target(canvas: Canvas, line: Line, target: int, planted: float) -> None:
    disc = line.disc(target)
    with canvas.at(0, -(1 - planted**2) * (disc.y - line.box.y), opacity=min(1, 3 * planted)):
        canvas.art("target", disc._replace(h=disc.w / TARGET_ASPECT))
    if planted == 1:
        _light_cell(canvas, line, target, GOLD)


def _draw_spread(canvas: Canvas, line: Line, view: Range, spread: Spread, colour: str) -> None:
    """A bar is hollow where the rival's sum is already the nearer."""
    assert view.target
    tallest, rival = max(spread.chances.values()), view.arrows[1 - spread.seat]
    for total, chance in spread.chances.items():
        cell, miss = line.cell(total), abs(total - view.target)
        height = max(6, _TALLEST_BAR * line.unit * chance / tallest)
        bar = Box(cell.x, cell.y - 5 - height, cell.w, height).inset(cell.w * 0.07, 0)
        if rival and miss > abs(rival.total - view.target):
            canvas.panel(bar, PANEL, colour, 6, 2.5)
        else:
            canvas.panel(bar, colour if miss else GOLD, GROUND, 6, 1.5)


def _draw_distance(
    canvas: Canvas, line: Line, view: Range, seat: int, arrow: Arrow, colour: str
) -> None:
    """A bead for each step from the target, and their count at the end."""
    assert view.target
    lane, miss = line.lane(seat, view.target, arrow.total), abs(arrow.total - view.target)
    towards = 1 if arrow.total > view.target else -1
    for step in range(math.ceil(miss * arrow.measured)):
        start = view.target + step * towards
        bead = line.lane(seat, start, start + towards).inset(2, lane.h * 0.27)
        canvas.fill(bead, colour, ROUND)
    if arrow.measured == 1:
        count = Box.around(line.cell(arrow.total).cx, lane.cy, lane.h * 1.5, lane.h)
        if view.farther == seat:
            canvas.outline(lane.inset(-count.w / 2 - 5, -3), CREAM, lane.h, 3)
        canvas.fill(count, colour, ROUND)
        if miss:
            draw_numeral(canvas, miss, count.inset(4, 2), INK)
        else:
            canvas.icon("star", count.inset(lane.h * 0.16), INK)
