"""How to play Monster Battle."""

from functools import partial

from desktop.games.rooms.poster import draw_meeting
from desktop.games.temple.actors import door, hero
from desktop.games.temple.wall import draw_wall
from desktop.play.help import Lesson
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, INK, MUTED, ORANGE, PANEL
from desktop.ui.phrases import tr
from engine.rooms.events import Character, Prize
from engine.rooms.rules import KINDS


def _at_the_door(canvas: Canvas, box: Box) -> None:
    floor, unit = draw_wall(canvas, box), box.h / 640
    for actor in (
        *door(box.cx + 240 * unit, floor, unit, 0.5),
        *hero(box.cx - 240 * unit, floor, unit, stride=22),
    ):
        actor.draw(canvas)


def _with_odds(
    art: str, size: float, kind: type[Prize | Character], canvas: Canvas, box: Box
) -> None:
    """Ten doors, of which those with such a room are lit."""
    meeting, doors = box.rows(FILL, 48, gap=8)
    draw_meeting(canvas, meeting, art, size)
    icon, colour = ("trophy", GOLD) if kind is Prize else ("dragon", ORANGE)
    for rooms, cell in zip(KINDS, doors.cells(len(KINDS), 48, gap=8), strict=True):
        lit = bool(rooms) and isinstance(rooms[0], kind)
        canvas.fill(cell.fitted(), colour if lit else PANEL, ROUND)
        canvas.icon(icon if lit else "door-closed", cell.centred(h=24), INK if lit else MUTED)


LESSONS = (
    Lesson(
        tr("You start with 50 hit points (HP). Get through every room before they run out."),
        _at_the_door,
    ),
    Lesson(
        tr("4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty."),
        partial(_with_odds, "prize-3", 400, Prize),
    ),
    Lesson(
        tr("5 rooms in 10 hold a monster. It hits for 10 to 30 HP."),
        partial(_with_odds, "monster-6", 500, Character),
    ),
    Lesson(
        tr("Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow."),
        lambda canvas, box: draw_meeting(canvas, box, "monster-1", 380, guard=1),
    ),
)
