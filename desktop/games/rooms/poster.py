"""The rooms game's picture on the home screen."""

from PySide6.QtGui import QColor, QRadialGradient

from desktop.games.temple.actors import hero
from desktop.play.actors import Sprite
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, rounded


def draw_wall(canvas: Canvas, box: Box) -> float:
    """A lit wall for dark figures to stand against. Returns the height of the floor."""
    glow = QRadialGradient(box.centre, box.w * 0.62)
    glow.setColorAt(0, QColor("#F6C98A"))
    glow.setColorAt(0.55, QColor("#D27F48"))
    glow.setColorAt(1, QColor("#7A3626"))
    canvas.painter.fillPath(rounded(box, 20), glow)
    floor = box.bottom - box.h * 0.08
    canvas.fill(Box(box.x + 24, floor, box.w - 48, 4), "#3A1712", 2)
    return floor


def draw_meeting(canvas: Canvas, box: Box, art: str, size: float, guard: float = 0) -> None:
    floor, unit = draw_wall(canvas, box), min(box.h / 560, box.w / 1000)
    other = Sprite(art, box.cx + 210 * unit, floor, size * unit, size * unit)
    for actor in (other, *hero(box.cx - 250 * unit, floor, unit, guard=guard)[1:]):
        actor.draw(canvas)


def draw_rooms_poster(canvas: Canvas, box: Box) -> None:
    draw_meeting(canvas, box, "monster-5", 500, guard=0.6)
