"""HorseDiceCipher's worksheet questions."""

from desktop.games.table.exercises import sum_exercises
from desktop.play.exercise import Exercise
from desktop.store.settings import Setup
from desktop.ui.phrases import tr


def exercises(setup: Setup) -> list[Exercise]:
    assert setup.sides
    question = tr("Both players have the same dice and rules. Who is likelier to win?")
    return [*sum_exercises(setup.sides), Exercise(question, tr("Neither: each wins half."))]
