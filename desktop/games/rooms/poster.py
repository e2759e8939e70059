"""The rooms game's picture on the home screen."""

from desktop.games.temple.actors import hero
from desktop.games.temple.wall import draw_wall
from desktop.play.actors import Sprite
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas


def draw_meeting(canvas: Canvas, box: Box, art: str, size: float, guard: float = 0) -> None:
    floor, unit = draw_wall(canvas, box), min(box.h / 560, box.w / 1000)
    other = Sprite(art, box.cx + 210 * unit, floor, size * unit, size * unit)
    for actor in (other, *hero(box.cx - 250 * unit, floor, unit, guard=guard)[1:]):
        actor.draw(canvas)


def draw_rooms_poster(canvas: Canvas, box: Box) -> None:
    draw_meeting(canvas, box, "monster-5", 500, guard=0.6)
