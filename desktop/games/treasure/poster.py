"""Treasure Run's picture on the home screen."""

from desktop.games.temple.actors import door, hero
from desktop.games.temple.wall import AMETHYST, draw_wall
from desktop.play.actors import Sprite
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas

_DOORS, _HERO = 780, 280  # the width that each takes


def draw_treasure_poster(canvas: Canvas, box: Box) -> None:
    """Two doors and a sack; and the hero, where there is room."""
    floor, unit = draw_wall(canvas, box, AMETHYST), min(box.h / 640, box.w / _DOORS)
    has_hero = box.w >= (_DOORS + _HERO) * unit
    middle = box.cx + (_HERO * unit / 2 if has_hero else 0)
    left, right = middle - 185 * unit, middle + 185 * unit
    for actor in (
        *door(left, floor, unit, 1),
        *door(right, floor, unit, 0),
        Sprite("monster-2", left, floor, 380 * unit, 380 * unit),
        *(hero(left - 320 * unit, floor, unit) if has_hero else ()),
        Sprite("sack", right + 70 * unit, floor + 30 * unit, 300 * unit, 300 * unit),
    ):
        actor.draw(canvas)
