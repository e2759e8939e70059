"""A tally as charts. Each names its period."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from desktop.games import catalog
from desktop.play.charts.figure import Figure, Series, Shape
from desktop.staff.report import names
from desktop.store.tally import Results, Tally, median
from desktop.ui.phrases import Text, joined, number, percent, tr

VISITS, GAMES = tr("Visits"), tr("Games")

_MOST_DAYS, _MOST_MONTHS = 62, 60  # a longer period is drawn in the next larger unit
_MOST_MINUTES = 10  # longer times share the last bar
_SETUPS = 3


class Headline(NamedTuple):
    value: Text
    name: Text
    icon: str


class Figures(NamedTuple):
    days: Figure
    hours: Figure
    time: Figure
    activities: Figure
    games: Figure
    languages: Figure
    access: Figure
    wins: Figure
    length: Figure


def headlines(tally: Tally) -> list[Headline]:
    finished = percent(tally.finished / tally.games) if tally.games else "–"
    return [
        Headline(number(tally.visits), VISITS, "users"),
        Headline(names.duration(median(tally.visits_by_seconds)), tr("Median visit"), "clock"),
        Headline(number(tally.games), GAMES, "dice"),
        Headline(finished, tr("Finished"), "flag-checkered"),
    ]


def notes(tally: Tally) -> list[Text]:
    """What a reader must know, so as not to be misled."""
    said: list[Text] = [
        tr("A visit may be a group. It runs from the first press to the idle reset.")
    ]
    first_visit = min(tally.visits_by_day, default=date.max)
    if any(day < first_visit for day in tally.games_by_day):
        said.append(tr("Games logged by an older version belong to no visit."))
    if staff := tally.left_out.get("staff"):
        said.append(tr("Staff games left out: {count}.", count=staff))
    if unreadable := tally.left_out.get("unreadable"):
        said.append(tr("Damaged entries left out: {count}.", count=unreadable))
    return said


def figures(tally: Tally) -> Figures:
    """It may calculate odds, so it belongs on a worker."""
    languages = tr("Languages"), tr("Language"), names.language_name, tally.visits_by_language
    access = tr("Access choices"), tr("Access"), names.access_name, tally.visits_by_access
    drawn = (
        _days(tally),
        _hours(tally),
        _time(tally),
        _activities(tally),
        _games(tally),
        _ranking("languages", *languages),
        _ranking("access", *access),
        *_results(tally),
    )
    return Figures(*(_dated(figure, tally) for figure in drawn))


def _dated(figure: Figure, tally: Tally) -> Figure:
    if not any(any(series.values) or series.samples for series in figure.series):
        figure = figure._replace(sentence=tr("Nothing in this period."), series=())
    period = names.period_name(tally.period)
    return figure._replace(sentence=joined(period, figure.sentence, by="\n"))


def _counts(
    name: str, title: Text, across: Text, places: Sequence[Text | int], *series: Series
) -> Figure:
    up = series[0].name if len(series) == 1 else ""
    return Figure(name, title, "", across, up, places, series, shares=False)


def _both[K](
    places: Sequence[object],
    place_of: Callable[[K], object],
    visits: Mapping[K, int],
    games: Mapping[K, int],
    shape: Shape = Shape.LINE,
) -> list[Series]:
    def gathered(counts: Mapping[K, int]) -> list[int]:
        sums = Counter[object]()
        for key, count in counts.items():
            sums[place_of(key)] += count
        return [sums[place] for place in places]

    return [Series(VISITS, gathered(visits)), Series(GAMES, gathered(games), shape)]


def _days(tally: Tally) -> Figure:
    first, last = tally.period
    days = range(first.toordinal(), last.toordinal() + 1)
    months = range(first.year * 12 + first.month - 1, last.year * 12 + last.month)
    if len(days) <= _MOST_DAYS:
        unit, places = tr("Day"), [str(date.fromordinal(day)) for day in days]
    elif len(months) <= _MOST_MONTHS:
        unit, places = tr("Month"), [f"{month // 12:04}-{month % 12 + 1:02}" for month in months]
    else:
        unit, places = tr("Year"), [f"{year:04}" for year in range(first.year, last.year + 1)]
    width = len(places[0])  # a month or a year is the beginning of an ISO date
    series = _both(places, lambda day: str(day)[:width], tally.visits_by_day, tally.games_by_day)
    return _counts("days", tr("Over time"), unit, places, *series)


def _hours(tally: Tally) -> Figure:
    hours = range(24)
    series = _both(hours, int, tally.visits_by_hour, tally.games_by_hour)
    return _counts("hours", tr("By hour"), tr("Hour"), hours, *series)


def _time(tally: Tally) -> Figure:
    def bar(seconds: int) -> int:
        return min(seconds // 60, _MOST_MINUTES)

    counts = tally.visits_by_seconds, tally.games_by_seconds
    series = _both(range(_MOST_MINUTES + 1), bar, *counts, Shape.BARS)
    places = [tr("{first}–{last}", first=at, last=at + 1) for at in range(_MOST_MINUTES)]
    places.append(tr("{first}+", first=_MOST_MINUTES))
    sentence = tr(
        "Median visit: {visit}. Median game: {game}.",
        visit=names.duration(median(tally.visits_by_seconds)),
        game=names.duration(median(tally.games_by_seconds)),
    )
    figure = _counts("time", tr("Time spent"), tr("Minutes"), places, *series)
    return figure._replace(sentence=sentence)


def _largest_first(counts: Mapping[str, int]) -> list[str]:
    return [label for label, _ in Counter(counts).most_common()]


def _activities(tally: Tally) -> Figure:
    ids = _largest_first(tally.seconds_by_activity)
    minutes = [round(tally.seconds_by_activity[id] / 60, 1) for id in ids]
    series = Series(
        tr("Minutes"), minutes, samples=[tally.visits_by_activity.get(id, 0) for id in ids]
    )
    places = list(map(names.activity_name, ids))
    return _counts("activities", tr("Activities"), tr("Activity"), places, series)


def _games(tally: Tally) -> Figure:
    kinds = _largest_first(tally.games_by_kind)
    started = Series(tr("Started"), [tally.games_by_kind[kind] for kind in kinds])
    finished = Series(tr("Finished"), [tally.finished_by_kind.get(kind, 0) for kind in kinds])
    places = list(map(names.activity_name, kinds))
    return _counts("games", GAMES, tr("Game"), places, started, finished)


def _ranking(
    name: str, title: Text, across: Text, name_of: Callable[[str], Text], counts: Mapping[str, int]
) -> Figure:
    ids = _largest_first(counts)
    series = Series(VISITS, [counts[id] for id in ids])
    return _counts(name, title, across, list(map(name_of, ids)), series)


def _results(tally: Tally) -> tuple[Figure, Figure]:
    """For the set-ups that were played most, and whose odds are exact."""
    known = (each for each in tally.results() if catalog.can_play(each.setup))
    paired = ((each, odds) for each in known if (odds := _expected(each)))
    shown = list(islice(paired, _SETUPS))
    samples = [each.games for each, _ in shown]

    def figure(name: str, title: Text, up: Text, seen: list[float], ideal: list[float]) -> Figure:
        series = Series(tr("Observed"), seen, samples=samples), Series(tr("Expected"), ideal)
        places = [names.setup_name(each.setup) for each, _ in shown]
        sentence = tr("Finished games beside the exact odds, without replays.")
        return Figure(name, title, sentence, tr("The most played set-ups"), up, places, series)

    wins = [each.wins / each.games for each, _ in shown], [win for _, (win, _) in shown]
    steps = [each.steps / each.games for each, _ in shown], [mean for _, (_, mean) in shown]
    return (
        figure("wins", tr("Wins"), tr("Share won"), *wins),
        figure("length", tr("Length"), tr("Rounds or rooms"), *steps)._replace(shares=False),
    )


def _expected(results: Results) -> tuple[float, float] | None:
    return catalog.study(results.setup.kind).expect(results.setup)
