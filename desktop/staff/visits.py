"""What visitors did."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from desktop.play.charts.figure import Figure
from desktop.play.charts.figure_view import FigureView
from desktop.play.exhibit import Exhibit
from desktop.staff.export_screen import ExportScreen
from desktop.staff.report.figures import Figures, figures, notes
from desktop.staff.report.files import Report, report_exports
from desktop.staff.report.headlines import Headlines
from desktop.staff.report.names import pc_names, period_name
from desktop.staff.report.pcs_screen import PcsScreen
from desktop.staff.report.period_screen import PeriodScreen, Span, last_30_days
from desktop.store.logs import LogError, Logs
from desktop.store.store import Store
from desktop.store.tally import Period, Tally, tally
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column, Row
from desktop.ui.look import MUTED
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import SMALL
from engine.progress import Progress

# In the order of `Figures`.
TABS = (
    *(tr("Overview"), tr("Hours"), tr("Time spent"), tr("Activities"), tr("Games")),
    *(tr("Languages"), tr("Access choices"), tr("Wins"), tr("Length")),
)

type _Outcome = tuple[Tally, Figures] | LogError


class VisitsScreen(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__()
        self.set_caption(tr("Visits"))
        self._exhibit = exhibit
        self._span: Span = last_30_days(date.today())
        self._others: Sequence[Path] = ()
        self.tally: Tally | None = None
        self.figures: Figures | None = None

        self._tabs = Choice(self, dict(enumerate(TABS)), 0, self._open)
        self._headlines = Headlines(self)
        self._notes, self._scope = (Label(self, "", SMALL.coloured(MUTED)) for _ in range(2))
        self._small_print = Card(self, Row(self, self._scope, self._notes, shares=(2, 3)))
        self.view = FigureView(self)
        shown = Column(self, self._headlines, self._small_print, self.view, gap=8)
        self.set_body(Row(self, self._tabs, shown, shares=(1, 4), margin=(0, 10), stacks=True))

        self._export = Button(self, tr("Export"), self._open_export, "file-export")
        self._period = Button(self, tr("Period"), self._open_period, "calendar-days")
        self._pcs = Button(self, tr("PCs"), self._open_pcs, "desktop")
        self._next = Button(self, tr("Next chart"), self._open_next, "arrow-right")
        self._done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self._job = Job(self, self._take)
        self._add_up()

    def restyle(self) -> None:
        """In large text the tabs would fill the page, so one button steps through them."""
        is_large = self.look.text_scale > 1
        self._tabs.setVisible(not is_large)
        self._next.setVisible(is_large)
        left = [self._next] * is_large + [self._period, self._pcs]
        self.set_buttons(self._done, left, [self._export])

    def _open_next(self) -> None:
        self._open((self._tabs.chosen + 1) % len(TABS))

    def _add_up(self) -> None:
        self._say(tr("Counting…"))
        self._job.run(partial(_add_up, self._exhibit.store, self._span, self._others))

    def _say(self, title: Text, sentence: Text = "") -> None:
        self.tally = self.figures = None
        self.view.present(Figure("", title, sentence, "", "", (), ()))
        self._open(self._tabs.chosen)

    def _take(self, outcome: _Outcome) -> None:
        if isinstance(outcome, LogError):
            self._say(
                tr("The visits cannot be read"), outcome.folder.name if outcome.folder else ""
            )
            return
        self.tally, self.figures = outcome
        self._headlines.present(self.tally)
        self._notes.set_text(joined(*notes(self.tally)))
        self._scope.set_text(
            joined(period_name(self.tally.period), pc_names(self.tally.pcs), by="\n")
        )
        self._open(self._tabs.chosen)

    def _open(self, tab: int) -> None:
        self._tabs.mark(tab)
        self._export.setEnabled(self.figures is not None)
        for part in self._headlines, self._small_print:
            part.setVisible(self.figures is not None and tab == 0)
        if self.figures:
            self.view.present(self.figures[tab])

    def _open_period(self) -> None:
        first, last = self._span
        shown = Period(first or (self.tally.period.first if self.tally else last), last)
        self._exhibit.screens.push(PeriodScreen(self._exhibit, self._span, shown, self._set_span))

    def _set_span(self, span: Span) -> None:
        self._span = span
        self._add_up()

    def _open_pcs(self) -> None:
        self._exhibit.screens.push(PcsScreen(self._exhibit, self._others, self._set_others))

    def _set_others(self, others: Sequence[Path]) -> None:
        self._others = others
        self._add_up()

    def _open_export(self) -> None:
        assert self.tally and self.figures
        exhibit = self._exhibit
        report = Report(exhibit.store, self.tally, self._others, exhibit.language().code)
        exhibit.screens.push(ExportScreen(exhibit, report_exports(report, self.figures)))


def _add_up(store: Store, span: Span, others: Sequence[Path], _: Progress) -> _Outcome:
    store.catch_up()
    try:
        with Logs(store.database, *others) as logs:
            found = tally(logs, *span, store.settings.opening_date)
    except LogError as error:
        return error
    return found, figures(found)
