"""The backdrop of a small picture."""

from PySide6.QtGui import QColor, QRadialGradient

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, rounded

CLAY = "#F6C98A", "#D27F48", "#7A3626"
AMETHYST = "#E6D6FA", "#9A7CD0", "#43307E"


def draw_wall(canvas: Canvas, box: Box, colours: tuple[str, str, str] = CLAY) -> float:
    """A lit wall for dark figures to stand against. Returns the height of the floor."""
    glow = QRadialGradient(box.centre, box.w * 0.62)
    for distance, colour in zip((0, 0.55, 1), colours, strict=True):
        glow.setColorAt(distance, QColor(colour))
    canvas.painter.fillPath(rounded(box, 20), glow)
    floor = box.bottom - box.h * 0.08
    canvas.fill(Box(box.x + 24, floor, box.w - 48, 4), "#3A1712", 2)
    return floor
