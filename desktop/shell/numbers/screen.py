"""The numbers: exact odds, and every game there is."""

from functools import partial

from desktop.games import catalog
from desktop.play.charts.exports import figure_exports, finds_export
from desktop.play.charts.figure import Figure
from desktop.play.charts.figure_view import FigureView, ProgressView
from desktop.play.charts.study import Census
from desktop.play.exhibit import Exhibit
from desktop.shell.numbers.finder import Finder
from desktop.shell.numbers.setup_wizard import SetupWizard
from desktop.store.settings import Setup
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.panel import Label, place, place_all
from desktop.ui.phrases import joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import STRONG

STUDIES = {kind: catalog.study(kind) for kind in catalog.KINDS}

_EXPORTED_FINDS = 100


class NumbersScreen(Screen):
    def __init__(
        self,
        exhibit: Exhibit,
        setup: Setup = STUDIES[catalog.KINDS[0]].start,
        other: Setup | None = None,
        *,
        staff: bool = False,
        tab: int = 0,
    ) -> None:
        super().__init__()
        self.set_caption(tr("The numbers"))
        self._exhibit, self.setup, self._other, self._staff = exhibit, setup, other, staff
        self.returns = staff
        self._study = study = catalog.study(setup.kind)
        self._subject = joined(catalog.card(setup.kind).title, study.describe(setup), by="  ·  ")
        self._label = Label(self, self._subject, STRONG.sized(34))
        self._figures: list[Figure] = []
        self._census_figures: list[Figure] = []
        self.finder: Finder | None = None
        self.view = FigureView(self)
        self.progress = ProgressView(self, tr("Playing every possible game…"), self._cancel)
        tabs = dict(enumerate((*study.tabs, tr("All games"), tr("The gap"), tr("Find a game"))))
        self.tabs = Choice(self, tabs, tab, self._open)
        self._counting = Job(self, self._take_census)
        self._counting.progressed.connect(self.progress.set_share)
        Job(self, self._take_figures).run(lambda _: study.figures(setup, other))
        self._add_buttons()
        self._open(tab)

    def _add_buttons(self) -> None:
        left = [
            Button(self, study.name, partial(self._study_again, study.start, tab=0), study.icon)
            for study in STUDIES.values()
        ]
        for button, kind in zip(left, STUDIES, strict=True):
            button.set_on(kind == self.setup.kind)
        right = []
        if self.setup.sides:
            right.append(Button(self, tr("Compare"), self._compare, "scale-balanced"))
            right[0].set_on(self._other is not None)
        if self._staff:
            right.append(Button(self, tr("Export"), self._export, "file-export"))
        self.set_buttons(
            Button(self, tr("Set up"), self._change, "sliders", main=True), left, right
        )

    def _study_again(
        self, setup: Setup, other: Setup | None = None, tab: int | None = None
    ) -> None:
        tab = self.tabs.chosen if tab is None else tab
        self._exhibit.screens.replace(
            NumbersScreen(self._exhibit, setup, other, staff=self._staff, tab=tab)
        )

    def _change(self) -> None:
        wizard = SetupWizard(
            self._exhibit, self.setup, lambda new: self._study_again(new, self._other)
        )
        self._exhibit.screens.push(wizard)

    def _compare(self) -> None:
        if self._other:
            self._study_again(self.setup)
            return
        tab = self.tabs.chosen if self.tabs.chosen < 3 else 0  # the tabs that can show two
        wizard = SetupWizard(
            self._exhibit, self.setup, lambda new: self._study_again(self.setup, new, tab)
        )
        self._exhibit.screens.push(wizard)

    def _open(self, tab: int) -> None:
        odds_tabs = len(self._study.tabs)
        waiting, finding = tab >= odds_tabs and not self.finder, tab == odds_tabs + 2
        self.progress.setVisible(waiting)
        self.view.setVisible(not waiting and not finding)
        figures = self._figures if tab < odds_tabs else self._census_figures
        self.view.present(None if finding or not figures else figures[tab % odds_tabs])
        if self.finder:
            self.finder.setVisible(finding)
        if waiting and not self._counting.running:
            self.progress.set_share(0)
            study, setup = self._study, self.setup
            self._counting.run(lambda progress: study.census(setup, progress))

    def _cancel(self) -> None:
        self._counting.cancel()
        self.tabs.choose(0)

    def _take_figures(self, figures: list[Figure]) -> None:
        self._figures = figures
        self._open(self.tabs.chosen)

    def _take_census(self, census: Census) -> None:
        self._census_figures = census.figures()
        self.finder = Finder(self, self._exhibit, self._study, self.setup, census, self._staff)
        self._open(self.tabs.chosen)
        self.rearrange()

    def _export(self) -> None:
        study, setup = self._study, self.setup
        figures = self._figures or study.figures(setup, self._other)
        exports = figure_exports(setup.label, self._subject, figures + self._census_figures)
        if self.finder:
            exports.append(finds_export(setup.label, study, self.finder.finds(_EXPORTED_FINDS)))
        self._exhibit.export_wanted.emit(exports)

    def arrange_body(self, box: Box) -> None:
        tall = self.look.portrait
        label, view, tabs = (
            box.centred(1800)
            .inset(0, 4)
            .rows(110 if tall else 62, FILL, 200 if tall else 92, gap=6)
        )
        place_all((self._label, self.tabs), (label, tabs))
        for widget in filter(None, (self.view, self.progress, self.finder)):
            place(widget, view.inset(5, 0))
