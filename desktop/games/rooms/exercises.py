"""Monster Battle's worksheet questions."""

from desktop.games.temple.exercises import room_exercises
from desktop.play.exercise import Exercise
from desktop.store.settings import Setup
from desktop.ui.phrases import percent, tr


def exercises(setup: Setup) -> list[Exercise]:
    question = tr("One room in ten is empty. What is the chance that a room holds a prize?")
    return [*room_exercises(setup.size), Exercise(question, percent(1 - 1 / 2 - 1 / 10))]
