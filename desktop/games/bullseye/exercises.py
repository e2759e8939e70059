"""Bullseye's worksheet questions."""

from desktop.games.table.exercises import sum_exercises
from desktop.play.exercise import Exercise
from desktop.store.settings import Setup
from desktop.ui.phrases import fraction, tr


def exercises(setup: Setup) -> list[Exercise]:
    assert setup.sides
    question = tr(
        "You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?"
    )
    return [*sum_exercises(setup.sides), Exercise(question, fraction(1, setup.sides[2]))]
