"""Treasure Run's worksheet questions."""

from desktop.games.temple.exercises import room_exercises
from desktop.play.exercise import Exercise
from desktop.store.settings import Setup
from desktop.ui.phrases import joined, number, tr


def exercises(setup: Setup) -> list[Exercise]:
    stages = setup.size
    question = tr(
        "Each stage has two doors. How many paths lead through {stages} stages?", stages=stages
    )
    working = joined(joined(*[number(2)] * stages, by=" × "), "=", number(2**stages))
    return [*room_exercises(2 * stages), Exercise(question, working)]
