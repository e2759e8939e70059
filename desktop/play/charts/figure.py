"""A finding as data: what a chart draws, a screen reader speaks and an export writes."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate, zip_longest
from math import isclose
from typing import NamedTuple

from desktop.ui.phrases import Text, joined, number, percent, tr

type Cell = Text | int | float


class Shape(Enum):
    BARS = auto()
    LINE = auto()
    GRID = auto()  # each series is a row of cells, each tinted by a chance to win
    MAP = auto()  # each series is a row of cells, whose values are indexes into `Figure.key`


class Series(NamedTuple):
    name: Text
    values: Sequence[float]  # one for each of the figure's places; may stop early
    shape: Shape = Shape.BARS
    samples: Sequence[int] = ()  # bars: how many games or visits each value rests on
    labels: Sequence[Text] = ()  # maps: a few characters in each cell, in place of its icon


class Mark(NamedTuple):
    """One kind of cell in a map. Its icon tells it from the others where colour does not."""

    name: Text
    colour: str
    icon: str = ""


class Figure(NamedTuple):
    name: str  # of its files
    title: Text
    sentence: Text
    across: Text  # what the places are
    up: Text  # what the values are; in a grid or a map, what the rows are
    places: Sequence[int | Text]
    series: Sequence[Series]  # up to four; in a grid or a map any number, from the top
    shares: bool = True  # the values are chances, not counts
    drawn: int | None = None  # how many places the chart shows; the table has them all
    key: Sequence[Mark] = ()  # of a map
    rows: Sequence[int | Text] = ()  # short names for a grid's or a map's series
    largest: float = 0  # of a whole that this is a part of, so that their bars share a scale

    def table(self) -> tuple[list[Text], list[list[Cell]]]:
        """A header, and a row for each place."""
        header: list[Text] = [self.across]
        columns: list[Sequence[Cell]] = [self.places]
        for series in self.series:
            header.append(series.name)
            columns.append([self.cell(series, at) for at in range(len(self.places))])
            if series.samples:
                header.append(tr("{series}: sample size", series=series.name))
                columns.append(series.samples)
        return header, [list(row) for row in zip_longest(*columns, fillvalue=0)]

    def cell(self, series: Series, at: int) -> Cell:
        """A series' value at a place; in a map, what the cell says."""
        if at >= len(series.values):
            return "" if series.shape is Shape.MAP else 0
        if series.shape is not Shape.MAP:
            return series.values[at]
        return joined(self.key[int(series.values[at])].name, *series.labels[at : at + 1], by=": ")

    def spoken(self, series: Series, at: int) -> Text:
        """A value as it is written beside its bar, and read out."""
        value = self.cell(series, at)
        if not isinstance(value, int | float):
            return value
        if self.shares:
            text = percent(value, 2 if 0 < abs(value) < 0.01 else _decimals(100 * value))
        else:
            text = number(value, _decimals(value))
        if at < len(series.samples):
            return tr("{value} (n = {count})", value=text, count=series.samples[at])
        return text

    def readings(self) -> list[Text]:
        """Each place that the chart shows, with its values, in words."""
        return [
            joined(
                tr("{name}: {value}", name=self.across, value=place),
                *(
                    tr("{name}: {value}", name=series.name, value=self.spoken(series, at))
                    for series in self.series
                ),
                by="; ",
            )
            for at, place in enumerate(self.places[: self.drawn])
        ]


def _decimals(value: float) -> int:
    return 0 if isclose(value, round(value)) else 1


def gap(census: Figure, across: Text) -> Figure:
    """How many more games are over by each place in the real series than in the ideal one."""
    ideal, real = (series.values for series in census.series)
    places = census.places[: census.drawn]
    gaps = list(
        accumulate(sum(real[at : at + 1]) - sum(ideal[at : at + 1]) for at in range(len(places)))
    )
    sentence = tr(
        "Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.",
        gap=percent(max(map(abs, gaps)), 2),
    )
    return Figure(
        "gap", tr("The gap"), sentence, across, tr("Gap"), places, [Series(tr("Gap"), gaps)]
    )


def bulk(*distributions: Sequence[float], rare: float = 0.001) -> int:
    """How many places hold all but the share `rare` of each distribution."""
    most = 2
    for values in distributions:
        left, count = rare * sum(values), len(values)
        while count > most and (left := left - values[count - 1]) > 0:
            count -= 1
        most = max(most, count)
    return most
