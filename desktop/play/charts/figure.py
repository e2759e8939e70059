"""A finding as data: what a chart draws, a screen reader speaks and an export writes."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from desktop.ui.phrases import Text, percent, tr


class Shape(Enum):
    BARS = auto()
    LINE = auto()
    GRID = auto()  # each series is a row of cells


class Series(NamedTuple):
    name: Text
    values: Sequence[float]  # one for each of the figure's places; may stop early
    shape: Shape = Shape.BARS


class Figure(NamedTuple):
    name: str  # of its files
    title: Text
    sentence: Text
    across: Text  # what the places are
    up: Text  # what the values are
    places: Sequence[int | Text]
    series: Sequence[Series]
    shares: bool = True  # the values are chances, not counts
    drawn: int | None = None  # how many places the chart shows; the table has them all


def gap(census: Figure, across: Text) -> Figure:
    """How many more games are over by each place in the real series than in the ideal one."""
    ideal, real = (series.values for series in census.series)
    places = census.places[: census.drawn]
    gaps = list(
        accumulate(sum(real[at : at + 1]) - sum(ideal[at : at + 1]) for at in range(len(places)))
    )
    sentence = tr(
        "Above zero, real games are lost sooner than ideal ones; "
        "the widest gap is {gap} of all games.",
        gap=percent(max(map(abs, gaps)), 2),
    )
    return Figure(
        "gap", tr("The gap"), sentence, across, tr("Gap"), places, [Series(tr("Gap"), gaps)]
    )


def bulk(*distributions: Sequence[float]) -> int:
    """How many places hold all but a thousandth of each distribution."""
    most = 2
    for values in distributions:
        left, count = 0.001 * sum(values), len(values)
        while count > most and (left := left - values[count - 1]) > 0:
            count -= 1
        most = max(most, count)
    return most
