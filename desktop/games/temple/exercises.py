"""Worksheet questions about the temple's rooms."""

from math import ceil

from desktop.play.exercise import Exercise
from desktop.ui.phrases import fraction, joined, number, percent, tr
from engine.rooms.rules import HERO, MONSTER_POINTS


def room_exercises(rooms: int) -> list[Exercise]:
    least, most = MONSTER_POINTS[0], MONSTER_POINTS[-1]
    return [
        Exercise(
            tr(
                "Half of all rooms hold a monster. How many do you expect in {rooms} rooms?",
                rooms=rooms,
            ),
            number(rooms / 2, rooms % 2),
        ),
        Exercise(
            tr("What is the chance that two rooms both hold a monster?"),
            joined(fraction(1, 2), "×", fraction(1, 2), "=", percent(1 / 4)),
        ),
        Exercise(
            tr(
                "A hero has {health} HP, and a monster takes {least} to {most}. "
                "How many monsters, at the least, can end the walk?",
                health=HERO.hit_points,
                least=least,
                most=most,
            ),
            number(ceil(HERO.hit_points / most)),
        ),
    ]
