"""Treasure Run's picture on the home screen."""

from desktop.games.temple.actors import door, hero
from desktop.games.temple.wall import AMETHYST, draw_wall
from desktop.play.actors import Sprite
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas


def draw_treasure_poster(canvas: Canvas, box: Box) -> None:
    floor, unit = draw_wall(canvas, box, AMETHYST), min(box.h / 640, box.w / 1180)
    middle = box.cx + 15 * unit
    for actor in (
        *door(middle + 10 * unit, floor, unit, 1),
        Sprite("monster-2", middle + 10 * unit, floor, 380 * unit, 380 * unit),
        *door(middle + 380 * unit, floor, unit, 0),
        *hero(middle - 310 * unit, floor, unit)[1:],
        Sprite("sack", middle - 465 * unit, floor + 16 * unit, 280 * unit, 280 * unit),
    ):
        actor.draw(canvas)
