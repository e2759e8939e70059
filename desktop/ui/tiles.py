"""Letter tiles."""

from desktop.ui.assets import Face
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GROUND, INK, MUTED
from desktop.ui.typeset import Style


def tile_boxes(box: Box, count: int, widest: float = 92) -> list[Box]:
    return [cell.centred(h=cell.w * 1.3) for cell in box.cells(count, widest, gap=6)]


def draw_tile(
    canvas: Canvas, box: Box, symbol: str, colour: str = CREAM, face: Face = Face.TITLE
) -> None:
    canvas.fill(box, colour, box.w * 0.14)
    canvas.fill(Box(box.x, box.bottom - box.h * 0.08, box.w, box.h * 0.08), INK, box.w * 0.14, 0.25)
    draw_symbol(canvas, box.moved(0, -box.h * 0.03), symbol, INK, face)


def draw_slot(canvas: Canvas, box: Box, symbol: str = "", colour: str = MUTED) -> None:
    canvas.panel(box, GROUND, colour if colour != MUTED else "#6A70A0", box.w * 0.14)
    draw_symbol(canvas, box, symbol, colour, Face.TITLE)


def draw_symbol(canvas: Canvas, box: Box, symbol: str, colour: str, face: Face) -> None:
    """A space is drawn as an open box, so that it can be seen."""
    size = min(box.w * 0.8, box.h * 0.72)
    if symbol == " ":
        mark = Box.around(box.cx, box.cy + size * 0.22, size * 0.66, size * 0.26)
        pen = canvas.pen(colour, size * 0.08)
        canvas.line(mark.x, mark.y, mark.x, mark.bottom, pen)
        canvas.line(mark.x, mark.bottom, mark.right, mark.bottom, pen)
        canvas.line(mark.right, mark.y, mark.right, mark.bottom, pen)
    elif symbol:
        shown = symbol.upper() if face is Face.TITLE else symbol
        canvas.text(shown, box, Style(colour=colour, face=face).engraved(size))
