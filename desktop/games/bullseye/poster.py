"""Bullseye's picture on the home screen."""

from desktop.games.bullseye.arrow import draw_arrow
from desktop.games.bullseye.line import TARGET_ASPECT
from desktop.games.table.render import draw_die
from desktop.games.temple.wall import draw_wall
from desktop.ui.assets import drawing
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import TEAL

_MEADOW = "#E9F3C4", "#6FB58A", "#1F5A52"
_SIZE = 420, 330  # of the picture, whose origin is the foot of the target


def draw_bullseye_poster(canvas: Canvas, box: Box) -> None:
    floor = draw_wall(canvas, box, _MEADOW)
    with canvas.at(box.cx, floor, scale=min(box.w / _SIZE[0], (floor - box.y) / _SIZE[1])):
        target = Box(-98, -196 / TARGET_ASPECT, 196, 196 / TARGET_ASPECT)
        drawing("target").render(canvas.painter, target.rect)
        with canvas.at(0, target.y + target.w / 2, turn=-64):
            draw_arrow(canvas, 205, TEAL)
        for x, y, size, value in (-135, -56, 128, 3), (118, -56, 128, 5), (148, -176, 96, 4):
            draw_die(canvas, Box.around(x, y, size, size), 6, value)
