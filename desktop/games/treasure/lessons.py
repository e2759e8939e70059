"""How to play Treasure Run."""

from functools import partial

from desktop.games.temple.wall import AMETHYST, draw_wall
from desktop.games.treasure.props import Ground, closed_door, doorway, way_home
from desktop.games.treasure.signs import draw_prospect
from desktop.play.help import Lesson
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import tr
from engine.rooms.events import Character, Prize, Room
from engine.treasure.events import Way
from engine.treasure.rules import reach_fork


def _draw_way(way: Way, hit_points: int, room: Room, canvas: Canvas, box: Box) -> None:
    """One way, with its sign beside it."""
    fork = reach_fork(1, 1, Character(hit_points, 0), 40, room)
    floor, unit = draw_wall(canvas, box, AMETHYST), min(box.h / 720, box.w / 1500)
    ground = Ground(0, box.w, floor + 46 * unit, unit)
    ground = ground._replace(left=box.x + box.w * 0.18 - ground.way_x(way))
    doors = {
        Way.OPEN: doorway(ground, way, room, 1),
        Way.CLOSED: closed_door(ground),
        Way.HOME: way_home(ground),
    }
    for actor in doors[way]:
        actor.draw(canvas)
    sign = Box(box.x + box.w * 0.36, box.cy - 44, box.w * 0.6, 88)
    canvas.panel(sign)
    draw_prospect(canvas, sign.inset(16, 14), fork, way)


LESSONS = (
    Lesson(
        tr("A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow."),
        partial(_draw_way, Way.OPEN, 50, Character(27, 1)),
    ),
    Lesson(
        tr("A prize gives you 5 to 10 HP. Some rooms are empty."),
        partial(_draw_way, Way.OPEN, 50, Prize(8)),
    ),
    Lesson(
        tr("Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost."),
        partial(_draw_way, Way.CLOSED, 22, None),
    ),
    Lesson(
        tr("Go home to keep your gold, or go on for more."),
        partial(_draw_way, Way.HOME, 50, None),
    ),
)
