"""The clay tray that dice are thrown into."""

from PySide6.QtGui import QColor, QRadialGradient

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, rounded
from desktop.ui.look import GOLD

BOWL_ASPECT = 1.72
BOWL_RADII = 6.9  # its width, in the radii of a die


def draw_bowl(canvas: Canvas, box: Box, colour: str) -> None:
    def draw(canvas: Canvas, box: Box) -> None:
        painter, radius = canvas.painter, box.h * 0.44
        wall = box.h * 0.05
        top = box._replace(h=box.h - wall)
        canvas.fill(top.moved(0, wall), "#2A110E", radius)
        canvas.panel(top, "#8A4029", colour, radius, 4)
        floor = top.inset(box.h * 0.075)
        canvas.fill(floor, "#2A110E", radius - box.h * 0.075)
        glow = QRadialGradient(floor.centre, floor.w * 0.56)
        glow.setColorAt(0, QColor("#84392A"))
        glow.setColorAt(1, QColor("#431A15"))
        lit = Box(floor.x + 2, floor.y + wall, floor.w - 4, floor.h - wall)
        painter.fillPath(rounded(lit, radius - box.h * 0.09), glow)
        canvas.outline(lit.inset(box.h * 0.04), GOLD, radius - box.h * 0.13, 1.5, 0.3)
        rim = rounded(top.inset(box.h * 0.045), radius - box.h * 0.045)
        dots = canvas.pen("#E2A25A", box.h * 0.017)
        dots.setDashPattern([0.01, rim.length() / 56 / dots.widthF() - 0.01])
        painter.strokePath(rim, dots)

    canvas.cached(f"bowl {colour}", box, draw)
