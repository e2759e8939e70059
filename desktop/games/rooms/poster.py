"""The rooms game's picture on the home screen."""

from desktop.games.temple.actors import hero
from desktop.games.temple.wall import draw_wall
from desktop.play.actors import Sprite
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas


def draw_meeting(canvas: Canvas, box: Box, art: str, size: float, guard: float = 0) -> None:
    floor, unit = draw_wall(canvas, box), min(box.h / 560, box.w / 1000)
    other = Sprite(art, box.cx + 210 * unit, floor, size * unit, size * unit)
    _shadow, *parts = hero(box.cx - 250 * unit, floor, unit, guard=guard)
    for actor in other, *parts:
        actor.draw(canvas)


def draw_rooms_poster(canvas: Canvas, box: Box) -> None:
    floor, unit = draw_wall(canvas, box), min(box.h / 640, box.w / 740)
    monster = Sprite("monster-5", box.cx + 140 * unit, floor, 540 * unit, 540 * unit)
    _shadow, *parts = hero(box.cx - 225 * unit, floor, unit * 0.92, guard=0.6)
    for actor in monster, *parts:
        actor.draw(canvas)
