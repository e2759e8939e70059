"""How to play Monster Battle."""

from desktop.games.rooms.poster import draw_meeting, draw_wall
from desktop.games.temple.actors import door, hero
from desktop.play.help import Lesson
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import tr


def _at_the_door(canvas: Canvas, box: Box) -> None:
    floor, unit = draw_wall(canvas, box), box.h / 640
    for actor in (
        *door(box.cx + 240 * unit, floor, unit, 0.5),
        *hero(box.cx - 240 * unit, floor, unit, stride=22),
    ):
        actor.draw(canvas)


LESSONS = (
    Lesson(
        tr("You start with 50 hit points (HP). Get through every room before they run out."),
        _at_the_door,
    ),
    Lesson(
        tr("A prize gives you 5 to 10 HP. Some rooms are empty."),
        lambda canvas, box: draw_meeting(canvas, box, "prize-3", 400),
    ),
    Lesson(
        tr("A monster takes 10 to 30 HP. The bigger it is, the harder it strikes."),
        lambda canvas, box: draw_meeting(canvas, box, "monster-6", 500),
    ),
    Lesson(
        tr("Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow."),
        lambda canvas, box: draw_meeting(canvas, box, "monster-1", 380, guard=1),
    ),
)
