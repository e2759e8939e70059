"""Every room of a temple, with the visitor's path through it and the Oracle's."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtGui import QColor, QLinearGradient

from desktop.games.temple.actors import occupant
from desktop.games.treasure.amounts import Amount, Symbol, draw_amounts
from desktop.games.treasure.wording import WAY_ICONS
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas, rounded
from desktop.ui.look import GROUND, INK, LINE, MUTED
from engine.rooms.events import Character, Room
from engine.treasure.events import Doors, RunEnded, Way

_UPRIGHT = 0.8  # a box this high for its width takes the stages in two strips
_WIDEST_ROOM = 230
_ROOM_ASPECT = 1.5  # the most height for a width


class Walker(NamedTuple):
    bust: str
    colour: str
    run: RunEnded


def draw_temple(canvas: Canvas, box: Box, walkers: tuple[Walker, Walker], shown: int) -> None:
    """Open doors are above and closed ones below. The paths run in the lane between them.

    Only the first `shown` stages are drawn.
    """
    temple = walkers[0].run.temple
    strips = box.grid(1, 2 if box.h > box.w * _UPRIGHT else 1, gap=30)
    across = math.ceil(len(temple) / len(strips))
    token = min(72, box.w / (across + 1) * 0.46)
    width, lane = min(_WIDEST_ROOM, (box.w - 3 * token) / across), 1.7 * token
    columns: list[Box] = []
    for strip in strips:
        strip = strip.centred(width * across + 3 * token, 2 * width * _ROOM_ASPECT + lane)
        key, stages, _ = strip.columns(1.4 * token, FILL, 1.6 * token)
        for way, row in zip((Way.OPEN, Way.CLOSED), key.rows(FILL, FILL, gap=lane), strict=True):
            canvas.icon(WAY_ICONS[way], row.centred(h=token * 0.7), MUTED)
        columns += stages.cells(across)
    del columns[len(temple) :]
    for doors, column in zip(temple[:shown], columns, strict=False):
        _draw_stage(canvas, column.inset(width * 0.03, 0), doors, lane)
    paths = [
        list(_stops(walker.run, columns, lane, token, side))
        for walker, side in zip(walkers, (-1, 1), strict=True)
    ]
    if shown < len(temple):
        paths = [stops[:shown] for stops in paths]
    for walker, stops in zip(walkers, paths, strict=True):
        for (a, _), (b, _) in pairwise(stops):
            if b.cx > a.cx:  # and not at the start of the next strip
                canvas.line(a.cx, a.cy, b.cx, b.cy, canvas.pen(walker.colour, token / 9))
    for walker, stops in zip(walkers, paths, strict=True):
        for stop, icon in stops:
            canvas.panel(stop.inset(-3), walker.colour, GROUND, ROUND, 2)
            if icon:
                canvas.icon(icon, stop.inset(token * 0.2), INK)
            else:
                canvas.art(walker.bust, stop.inset(2))


def _stops(
    run: RunEnded, columns: list[Box], lane: float, token: float, side: int
) -> Iterator[tuple[Box, str]]:
    """Where a walker's tokens lie, each with an icon if the run ends there."""
    heights = {Way.OPEN: -lane / 2, Way.CLOSED: lane / 2, Way.HOME: 0}
    for stage, (way, column) in enumerate(zip(run.ways, columns, strict=False), 1):
        fell = run.fell and stage == len(run.ways)
        icon = Symbol.FALL.value if fell else WAY_ICONS[way] if way is Way.HOME else ""
        x, y = column.cx + side * token * 0.55, column.cy + heights[way] + side * token * 0.1
        yield Box.around(x, y, token, token), icon
    if not run.fell and Way.HOME not in run.ways:
        x, y = columns[-1].right + 0.9 * token, columns[-1].cy + side * token * 0.6
        yield Box.around(x, y, token, token), WAY_ICONS[Way.HOME]


def _draw_stage(canvas: Canvas, box: Box, doors: Doors, lane: float) -> None:
    above, below = box.rows(FILL, FILL, gap=lane)
    label = box.w * 0.26
    amount, figure = above.rows(label, FILL)
    _draw_room(canvas, figure, amount, doors.open, foot=lane * 0.26)
    figure, amount = below.rows(FILL, label)
    _draw_room(canvas, figure, amount, doors.closed, head=lane * 0.22)


def _draw_room(
    canvas: Canvas, box: Box, label: Box, room: Room, head: float = 0, foot: float = 0
) -> None:
    """`head` and `foot` are left clear for the walkers' tokens."""
    light = QLinearGradient(0, box.y, 0, box.bottom)
    colours = ("#F6C98A", "#C96F42") if isinstance(room, Character) else ("#4FA8A0", "#173F48")
    for at, colour in enumerate(colours if room else ("#3A4170", "#232B57")):
        light.setColorAt(at, QColor(colour))
    canvas.painter.fillPath(rounded(box, box.w * 0.1), light)
    canvas.outline(box, LINE, box.w * 0.1, 2)
    figure = Box(box.x, box.y + head, box.w, box.h - head - foot).inset(4).fitted()
    if room is None:
        canvas.icon("wind", figure.inset(figure.w * 0.34), MUTED)
        return
    canvas.art(occupant(room).art, figure)
    if isinstance(room, Character):
        amount = Amount(Symbol.GOLD, room.hit_points)
    else:
        amount = Amount(Symbol.HEALTH, room.points, signed=True)
    draw_amounts(canvas, label, [amount], label.h * 0.66)
