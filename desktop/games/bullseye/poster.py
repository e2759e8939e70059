"""Bullseye's picture on the home screen."""

from desktop.games.bullseye.archery import TARGET_ASPECT, draw_arrow, draw_backdrop
from desktop.games.table.render import draw_die
from desktop.games.table.seats import VISITOR
from desktop.ui.assets import drawing
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas


def draw_bullseye_poster(canvas: Canvas, box: Box) -> None:
    draw_backdrop(canvas, box)
    unit = min(box.h / 300, box.w / 440)
    with canvas.at(box.cx, box.cy, scale=unit):
        drawing("target").render(canvas.painter, Box(-88, -126, 176, 176 / TARGET_ASPECT).rect)
        with canvas.at(0, -38, turn=-58):
            draw_arrow(canvas, 175, VISITOR)
        drawing("bust-foal").render(canvas.painter, Box.around(160, -56, 104, 104).rect)
        for x, y, size, value in (-160, 62, 112, 3), (-78, 100, 96, 5), (134, 82, 124, 4):
            draw_die(canvas, Box.around(x, y, size, size), 6, value)
