"""A cipher wheel to print and cut out."""

from desktop.play.cipher.rings import (
    COUNT,
    SEAM,
    draw_dividers,
    draw_letters,
    draw_outer_ring,
    ring,
    spot,
)
from desktop.ui.assets import drawing
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, MUTED, TEAL
from desktop.ui.phrases import joined, tr
from desktop.ui.typeset import BODY, STRONG, TITLE

_DIAMETER = 1540  # tenths of a millimetre
_HUB = 0.6


def draw_paper_wheel(canvas: Canvas, page: Box) -> None:
    outer = Box(page.cx - _DIAMETER / 2, page.y, _DIAMETER, _DIAMETER)
    draw_outer_ring(canvas, outer)
    canvas.panel(ring(outer, SEAM), GROUND, MUTED, ROUND, 2)
    canvas.text(tr("Cipher wheel"), outer.moved(0, -200), TITLE.sized(84))
    canvas.text(tr("Games of iCumulus"), outer.moved(0, 190), BODY.sized(48).coloured(MUTED))
    _draw_hole(canvas, outer)

    size = _DIAMETER * SEAM
    inner = Box(page.x, page.bottom - size, size, size)
    canvas.panel(inner, GROUND, GOLD, ROUND, 5)
    draw_dividers(canvas, inner, _HUB, 0.99)
    draw_letters(canvas, inner, 0, 0.88, 0.19, TEAL)
    for position in range(COUNT):
        numerals = STRONG.coloured(MUTED).engraved(42)
        canvas.text(str(position), spot(inner, position, 0.7, 0.2), numerals)
    canvas.outline(ring(inner, _HUB), GOLD, ROUND, 4)
    drawing("horse").render(canvas.painter, ring(inner, _HUB * 0.8).rect)  # as outlines
    _draw_hole(canvas, inner)

    steps = (
        tr("Cut out both discs, and pin the small one onto the large one."),
        tr("Turn the key letter under the outer A."),
        tr("To encipher, read from the outside in. To decipher, read from the inside out."),
        tr("With a longer key, use its letters in turn, again and again."),
    )
    beside = Box(inner.right + 50, inner.y, page.right - inner.right - 50, inner.h)
    canvas.text(joined(*steps, by="\n\n"), beside, BODY.sized(44))


def _draw_hole(canvas: Canvas, disc: Box) -> None:
    canvas.panel(disc.centred(44, 44), GROUND, CREAM, ROUND, 3)
    canvas.fill(disc.centred(10, 10), CREAM, ROUND)
