"""The dice game's picture on the home screen."""

from random import Random

from desktop.games.table.bowl import BOWL_ASPECT, BOWL_RADII, draw_bowl
from desktop.games.table.render import draw_dice
from desktop.games.table.solids import solid
from desktop.games.table.throw import lying
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import GOLD, PANEL
from desktop.ui.tiles import draw_tile
from engine.dice.settings import Sides


def draw_throw(canvas: Canvas, box: Box, sides: Sides, values: Sides, colour: str = GOLD) -> None:
    box, dice = box.fitted(BOWL_ASPECT), [solid(count) for count in sides]
    draw_bowl(canvas, box, colour)
    poses = lying(dice, values, Random(2))
    draw_dice(
        canvas, box.cx, box.cy + box.h * 0.06, box.w / BOWL_RADII, zip(dice, poses, strict=True)
    )


def draw_dice_poster(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, PANEL, 20)
    bowl = box.inset(110, 14).fitted(BOWL_ASPECT)
    draw_throw(canvas, bowl, (6, 8, 5), (5, 7, 3))
    gap = min(bowl.x - box.x, 170)
    for letter, x, y, turn in (
        ("h", bowl.x - gap * 0.5, -0.2, -12),
        ("o", bowl.x - gap * 0.42, 0.22, 8),
        ("r", bowl.right + gap * 0.42, -0.27, 12),
        ("s", bowl.right + gap * 0.55, 0.02, -8),
        ("e", bowl.right + gap * 0.38, 0.3, 10),
    ):
        with canvas.at(x, box.cy + y * min(box.h, 320), turn=turn):
            draw_tile(canvas, Box.around(0, 0, 58, 74), letter)
