"""The dice game's picture on the home screen."""

from random import Random

from PySide6.QtGui import QColor, QRadialGradient

from desktop.games.table.bowl import BOWL_ASPECT, BOWL_RADII, draw_bowl
from desktop.games.table.render import draw_dice
from desktop.games.table.solids import solid
from desktop.games.table.throw import lying
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas, rounded
from desktop.ui.look import GOLD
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
    glow = QRadialGradient(box.centre, max(box.w, box.h) * 0.7)
    glow.setColorAt(0, QColor("#3F8F93"))
    glow.setColorAt(1, QColor("#173052"))
    canvas.painter.fillPath(rounded(box, 20), glow)
    scene = box.inset(box.w * 0.03).fitted(1.08)
    letters, bowl = scene.rows(scene.h * 0.3, FILL)
    draw_throw(canvas, bowl.moved(0, -scene.h * 0.04), (6, 8, 5), (5, 7, 3))
    for index, (letter, cell) in enumerate(zip("horse", letters.cells(5), strict=True)):
        from_middle = index - 2
        with canvas.at(
            cell.cx, cell.cy + cell.h * 0.05 * from_middle**2 - cell.h * 0.08, turn=9 * from_middle
        ):
            draw_tile(canvas, Box.around(0, 0, cell.w * 0.8, cell.w * 1.02), letter)
