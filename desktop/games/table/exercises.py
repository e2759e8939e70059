"""Worksheet questions about any three dice."""

from itertools import product
from math import prod

from desktop.play.exercise import Exercise
from desktop.ui.phrases import fraction, joined, number, tr
from engine.dice.settings import Sides


def sum_exercises(sides: Sides) -> list[Exercise]:
    first, second, third = sides
    highest, ways = sum(sides), prod(sides)
    total = min(5, highest)
    throws = [each for each in product(*(range(1, n + 1) for n in sides)) if sum(each) == total]
    return [
        Exercise(
            tr(
                "Three dice have {first}, {second} and {third} sides. "
                "What are their lowest and highest sums?",
                first=first,
                second=second,
                third=third,
            ),
            tr("{lowest} and {highest}", lowest=len(sides), highest=highest),
        ),
        Exercise(
            tr("In how many different ways can the three dice fall?"),
            joined(joined(*map(number, sides), by=" × "), "=", number(ways)),
        ),
        Exercise(
            tr("What is the chance that their sum is {sum}?", sum=total),
            fraction(len(throws), ways),
        ),
    ]
