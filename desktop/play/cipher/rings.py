"""Draws the cipher wheel: plain letters and their numbers outside, secret letters inside."""

import math

from PySide6.QtGui import QPainterPath

from desktop.ui.assets import Face
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, MUTED, PANEL, TEAL
from desktop.ui.tiles import draw_symbol
from desktop.ui.typeset import STRONG
from engine.cipher import ALPHABET

COUNT = len(ALPHABET)
SEAM, HUB = 0.735, 0.54  # where the rings end, in shares of the radius

_NUMBERS, _RIM, _OUTER, INNER = 0.938, 0.885, 0.808, 0.64
_POINTER = 30  # room above the wheel


def nearest_turn(now: float, position: float) -> float:
    """The turn that brings `position` to the top by the shorter way round."""
    return now + (position - now + COUNT / 2) % COUNT - COUNT / 2


def disc_in(box: Box) -> Box:
    return Box(box.x, box.y + _POINTER, box.w, box.h - _POINTER).fitted()


def ring(disc: Box, share: float) -> Box:
    return disc.inset(disc.w / 2 * (1 - share))


def spot(disc: Box, position: float, share: float, size: float) -> Box:
    """A square on a ring, so many places clockwise from the top. `size` is in radii."""
    angle, radius = math.tau * position / COUNT, disc.w / 2
    x, y = disc.cx + share * radius * math.sin(angle), disc.cy - share * radius * math.cos(angle)
    return Box.around(x, y, size * radius, size * radius)


def draw_wheel(
    canvas: Canvas, box: Box, turn: float, spoke: float | None = None, key: int | None = None
) -> None:
    """`spoke` frames a pair of letters, by its outer one. `key` marks an inner letter."""
    disc = disc_in(box)
    canvas.cached("wheel", disc, _draw_still_parts)
    draw_pointer(canvas, disc, GOLD)
    if key is not None:
        canvas.fill(spot(disc, key - turn, INNER, 0.16), GOLD, ROUND)
    draw_letters(canvas, disc, turn, INNER, 0.15, INK)
    if spoke is not None:
        _draw_frame(canvas, disc, spoke)


def mark_outer_letter(canvas: Canvas, disc: Box, position: int) -> None:
    place = spot(disc, position, _OUTER, 0.16)
    canvas.fill(place, GOLD, ROUND)
    draw_symbol(canvas, place, ALPHABET[position].upper(), INK, Face.BOLD)


def _draw_frame(canvas: Canvas, disc: Box, spoke: float) -> None:
    """Along the dividers, so that it touches no letter."""
    corners = (-0.5, HUB), (-0.5, 0.99), (0.5, 0.99), (0.5, HUB)
    frame = QPainterPath()
    frame.addPolygon([spot(disc, spoke + side, share, 0).centre for side, share in corners])
    frame.closeSubpath()
    for colour, width in (GROUND, 0.013), (TEAL, 0.008):
        canvas.painter.strokePath(frame, canvas.pen(colour, width * disc.w))


def draw_pointer(canvas: Canvas, disc: Box, colour: str) -> None:
    canvas.icon("caret-down", Box.around(disc.cx, disc.y - 13, 52, 64), colour)


def draw_letters(
    canvas: Canvas, disc: Box, turn: float, share: float, size: float, colour: str
) -> None:
    for position, symbol in enumerate(ALPHABET):
        place = spot(disc, position - turn, share, size)
        draw_symbol(canvas, place, symbol.upper(), colour, Face.BOLD)


def draw_dividers(canvas: Canvas, disc: Box, inner: float, outer: float) -> None:
    for position in range(COUNT):
        start, end = (spot(disc, position + 0.5, share, 0) for share in (inner, outer))
        canvas.line(start.x, start.y, end.x, end.y, canvas.pen(LINE, 1.5))


def draw_outer_ring(canvas: Canvas, disc: Box) -> None:
    canvas.panel(disc, GROUND, GOLD, ROUND, 5)
    canvas.fill(ring(disc, _RIM), PANEL, ROUND)
    draw_dividers(canvas, disc, SEAM, 0.99)
    draw_letters(canvas, disc, 0, _OUTER, 0.16, CREAM)
    numerals = STRONG.coloured(MUTED).engraved(disc.w * 0.04)
    for position in range(COUNT):
        canvas.text(str(position), spot(disc, position, _NUMBERS, 0.2), numerals)


def _draw_still_parts(canvas: Canvas, disc: Box) -> None:
    draw_outer_ring(canvas, disc)
    canvas.panel(ring(disc, SEAM), CREAM, GOLD, ROUND, 4)
    canvas.panel(ring(disc, HUB), GROUND, GOLD, ROUND, 5)
