"""Draws a hand of dice in its bowl: lying, picked up or tumbling."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.games.bullseye.choreography import TUMBLE
from desktop.games.bullseye.line import draw_numeral
from desktop.games.bullseye.sight import Hand
from desktop.games.table.bowl import BOWL_ASPECT, BOWL_RADII, draw_bowl
from desktop.games.table.render import Pose, draw_dice
from desktop.games.table.solids import solid
from desktop.games.table.throw import THROW_SECONDS, Flight, lying
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GROUND, INK
from engine.bullseye.table import THROW_ALL, Dice
from engine.dice.settings import Sides

_LIFT = 1.1  # of a picked die, in its radii
_FLOOR_SLOPE = 0.81  # how the camera foreshortens the floor
_BLANK = 0  # no face has this value, so none is lit


def bowl_in(box: Box) -> Box:
    """Leaves room for the sum at its foot."""
    return box._replace(h=box.h * 0.93).fitted(BOWL_ASPECT)


def die_box(bowl: Box, sides: Sides, place: int) -> Box:
    """All that belongs to one die, lying or lifted. The three do not overlap."""
    unit, pose = bowl.w / BOWL_RADII, _lying(sides, ())[place]
    column = bowl.cx + (place - 1) * 1.9 * unit
    return Box.around(column, _foot(bowl, pose).y() - 0.65 * unit, 1.88 * unit, 2.7 * unit)


def draw_hand(
    canvas: Canvas, bowl: Box, sides: Sides, hand: Hand, colour: str, inviting: bool = False
) -> None:
    """A picked die floats over a disc. While `inviting`, a ring shows that the others could."""
    draw_bowl(canvas, bowl, colour)
    poses, unit = _poses(sides, hand), bowl.w / BOWL_RADII
    for place in THROW_ALL if inviting else hand.picked:
        disc = QPainterPath()
        disc.addEllipse(_foot(bowl, poses[place]), 1.12 * unit, 0.86 * unit)
        if place in hand.picked:
            canvas.painter.fillPath(disc, canvas.look.colour(colour))
        else:
            canvas.painter.strokePath(disc, canvas.pen(colour, 4))
    dice = zip(map(solid, sides), poses, strict=True)
    with canvas.at(opacity=1 if hand.dice else 0.7):
        draw_dice(canvas, bowl.cx, bowl.cy + bowl.h * 0.05, unit, dice)
    for place in hand.picked:
        foot = _foot(bowl, poses[place])
        sign = Box.around(foot.x(), foot.y() + 0.3 * unit, 0.8 * unit, 0.8 * unit)
        draw_sign(canvas, sign, "rotate", CREAM)
    badge = Box.around(bowl.cx, bowl.bottom - 0.3 * unit, 1.6 * unit, 1.15 * unit)
    if hand.total:
        canvas.panel(badge, GROUND, colour, ROUND, 4)
        draw_numeral(canvas, hand.total, badge.inset(0.18 * unit), CREAM)
    if hand.kept:
        draw_sign(canvas, badge.moved(1.25 * unit, 0).fitted(), "check", colour)


def draw_sign(canvas: Canvas, box: Box, icon: str, colour: str) -> None:
    canvas.panel(box, colour, GROUND, ROUND, 2)
    canvas.icon(icon, box.inset(box.h * 0.2), INK)


def _foot(bowl: Box, pose: Pose) -> QPointF:
    """Where a die touches the bowl."""
    unit = bowl.w / BOWL_RADII
    return QPointF(bowl.cx + pose.x * unit, bowl.cy + bowl.h * 0.05 - pose.y * _FLOOR_SLOPE * unit)


def _poses(sides: Sides, hand: Hand) -> list[Pose]:
    poses = list(_lying(sides, hand.dice))
    for place in hand.picked:
        poses[place] = poses[place]._replace(lift=_LIFT)
    if hand.seconds is not None:
        flight = Flight(_lying(sides, ()), poses, Random(sum(hand.dice)))
        flying = flight.poses(hand.seconds * THROW_SECONDS / TUMBLE)
        if hand.thrown == THROW_ALL:
            return flying
        for place in hand.thrown:  # on the spot, clear of the dice that stay
            poses[place] = flying[place]._replace(x=poses[place].x, y=poses[place].y)
    return poses


@lru_cache(maxsize=16)
def _lying(sides: Sides, dice: Dice) -> tuple[Pose, ...]:
    """Each place has one angle, so a kept die never stirs."""
    poses = lying([solid(count) for count in sides], dice or sides, Random(2))
    return tuple(pose if dice else pose._replace(value=_BLANK) for pose in poses)
