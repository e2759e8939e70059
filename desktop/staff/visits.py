"""What visitors did."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale

from desktop.games import catalog
from desktop.play.charts.exports import figure_exports, log_export
from desktop.play.charts.figure import Figure, Series
from desktop.play.charts.figure_view import FigureView
from desktop.play.exhibit import Exhibit
from desktop.staff.export_screen import ExportScreen
from desktop.store.settings import Setup
from desktop.store.summary import BUCKET_SECONDS, LAST_BUCKET, SetupResults, Summary
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.panel import place_all
from desktop.ui.phrases import Phrase, Text, percent, tr
from desktop.ui.screen import Screen

_DAYS = 60
_SETUPS = 3


class VisitsScreen(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Visits"))
        self._exhibit = exhibit
        self.figures: list[Figure] = []
        self.view = FigureView(self)
        tabs = tr("Days"), tr("Hours"), tr("Time spent"), tr("Wins"), tr("Length")
        self.tabs = Choice(self, dict(enumerate(tabs)), 0, self._open)
        self._export = Button(self, tr("Export"), self._open_export, "file-export")
        self._export.setEnabled(False)
        self.set_buttons(
            Button(self, tr("Done"), exhibit.screens.pop, "check", main=True), [], [self._export]
        )
        visits = exhibit.store.visits
        Job(self, self._take).run(lambda _: visit_figures(visits.summary()))

    def _take(self, figures: list[Figure]) -> None:
        self.figures = figures
        self._export.setEnabled(bool(figures))
        self.tabs.setEnabled(bool(figures))
        self._open(self.tabs.chosen)

    def _open(self, tab: int) -> None:
        advice = tr("Each game that a visitor starts will be counted here.")
        empty = Figure("", tr("No games yet"), advice, "", "", (), ())
        self.view.present(self.figures[tab] if self.figures else empty)

    def _open_export(self) -> None:
        exports = figure_exports("visits", self.caption, self.figures)
        exports.append(log_export(self._exhibit.store.visits))
        self._exhibit.screens.push(ExportScreen(self._exhibit, exports))

    def arrange_body(self, box: Box) -> None:
        view, tabs = box.centred(1800).rows(FILL, 200 if self.look.portrait else 92, gap=6)
        place_all((self.view, self.tabs), (view.inset(5, 0), tabs))


def visit_figures(summary: Summary) -> list[Figure]:
    if not summary.games:
        return []
    return [_days(summary), _hours(summary), _time_spent(summary), *_results(summary.setups)]


def _counts(
    name: str, title: Text, sentence: Text, across: Text, counts: dict[Text | int, int]
) -> Figure:
    series = [Series(tr("Games"), list(counts.values()))]
    return Figure(name, title, sentence, across, tr("Games"), list(counts), series, shares=False)


def _day(day: date) -> Text:
    short = QLocale.FormatType.ShortFormat
    return Phrase(lambda: QLocale().toString(QDate(day.year, day.month, day.day), short))


def _days(summary: Summary) -> Figure:
    first, last = min(summary.by_day), max(summary.by_day)
    days = [
        last - timedelta(back)
        for back in reversed(range(min(_DAYS, max(7, (last - first).days + 1))))
    ]
    sentence = tr(
        "Visitors have started %Ln game(s), and finished {share} of them.",
        n=summary.games,
        share=percent(summary.finished / summary.games),
    )
    return _counts(
        "days",
        tr("Games by day"),
        sentence,
        tr("Day"),
        {_day(day): summary.by_day.get(day, 0) for day in days},
    )


def _hours(summary: Summary) -> Figure:
    busiest = summary.by_hour.index(max(summary.by_hour))
    sentence = tr("The busiest hour begins at {hour}:00.", hour=busiest)
    return _counts(
        "hours", tr("Games by hour"), sentence, tr("Hour"), dict(enumerate(summary.by_hour))
    )


def _time_spent(summary: Summary) -> Figure:
    sentence = tr(
        "A game holds its visitor for %Ln second(s) on average.",
        n=round(summary.seconds / summary.games),
    )
    starts = range(0, LAST_BUCKET + 1, BUCKET_SECONDS)
    across = tr("Seconds, in steps of 30; the last has all longer games")
    return _counts(
        "time",
        tr("Time spent"),
        sentence,
        across,
        {start: summary.by_duration.get(start, 0) for start in starts},
    )


def _results(results: list[SetupResults]) -> list[Figure]:
    """For the set-ups that were played most, and whose odds are exact."""
    names: list[Text] = []
    rows: list[tuple[float, float, float, float]] = []
    games = 0
    for each in results:
        setup, study = Setup(each.kind, each.sides, each.size), catalog.study(each.kind)
        if len(rows) < _SETUPS and (expected := study.expect(setup)):
            names.append(study.describe(setup))
            rows.append(
                (each.won / each.finished, expected[0], each.steps / each.finished, expected[1])
            )
            games += each.finished

    def figure(name: str, title: Text, sentence: Text, up: Text, column: int) -> Figure:
        labels = tr("Observed"), tr("Expected")
        series = [
            Series(label, [row[column + at] for row in rows]) for at, label in enumerate(labels)
        ]
        if not rows:
            sentence, series = tr("No game has been finished yet."), []
        return Figure(
            name,
            title,
            sentence,
            tr("The most played set-ups"),
            up,
            names,
            series,
            shares=not column,
        )

    wins = tr("How often visitors won in %Ln finished game(s), beside the exact odds.", n=games)
    length = tr(
        "How many rounds or rooms %Ln finished game(s) took on average, beside the exact odds.",
        n=games,
    )
    return [
        figure("wins", tr("Wins"), wins, tr("Share won"), 0),
        figure("length", tr("Length"), length, tr("Average"), 2),
    ]
