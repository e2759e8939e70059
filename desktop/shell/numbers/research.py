"""The numbers, one step further in: every chart, every possible game, and exports for staff."""

from functools import partial

from desktop.games import catalog
from desktop.play.charts.figure import Figure
from desktop.play.charts.figure_view import FigureView, ProgressView
from desktop.play.charts.study import Census
from desktop.play.exhibit import Exhibit
from desktop.shell.numbers.finder import Finder
from desktop.shell.numbers.study_screen import StudyScreen
from desktop.store.settings import Setup
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.layout import Column
from desktop.ui.panel import restyle_all
from desktop.ui.phrases import Text, tr

_CENSUS_TABS = tr("All games"), tr("The gap"), tr("Find a game")
_EXPORTED_FINDS = 100


class ResearchScreen(StudyScreen):
    returns = True

    def __init__(
        self,
        exhibit: Exhibit,
        setup: Setup | None = None,
        other: Setup | None = None,
        *,
        staff: bool = False,
        tab: int = 0,
    ) -> None:
        """`other` is a set-up to compare with."""
        kinds = catalog.KINDS if staff else catalog.games_on(exhibit.settings)
        super().__init__(exhibit, setup or catalog.study(kinds[0]).start, kinds)
        self._other, self._staff = other, staff
        setup, study = self.setup, self.study
        self._topics = study.all_topics
        self._figures: list[Figure] = []
        self._census_figures: list[Figure] = []
        self.finder: Finder | None = None
        self.view = FigureView(self)
        self.progress = ProgressView(self, tr("Playing every possible game…"), self._cancel)
        self._sheets = Column(self, self.view, self.progress)
        names = [topic.tab for topic in self._topics] + list(_CENSUS_TABS if study.seeds else ())
        self.tabs = Choice(self, dict(enumerate(names)), tab, self._open)
        self.set_body(self._sheets, self.tabs, gap=6)
        self._counting = Job(self, self._take_census)
        self._counting.progressed.connect(self.progress.set_share)
        Job(self, self._take_figures).run(lambda _: study.figures(setup, other))
        self._add_buttons(names)
        self._open(tab)

    def _add_buttons(self, names: list[Text]) -> None:
        self._extras = []
        if self.study.ask and any(topic.compared for topic in self._topics):
            self._extras.append(Button(self, tr("Compare"), self._compare, "scale-balanced"))
            self._extras[0].set_on(self._other is not None)
        if self._staff:
            self._main = Button(self, tr("Export"), self._export, "file-export", main=True)
            self._main.setEnabled(False)
        else:
            self._main = Button(self, tr("Done"), self.exhibit.screens.pop, "check", main=True)
        self._bar_tabs = [
            Button(self, name, partial(self.tabs.choose, tab)) for tab, name in enumerate(names)
        ]
        self.restyle()

    def restyle(self) -> None:
        """With large text, rows of tabs would leave the chart no room, so they join the bar."""
        large = self.look.text_scale > 1
        self.tabs.setVisible(not large)
        for button in self._bar_tabs:
            button.hide()
        leading = [*self._bar_tabs, *self.choosers] if large else self.choosers
        self.set_buttons(self._main, leading, self._extras)

    def like(self, setup: Setup) -> ResearchScreen:
        if setup.kind == self.setup.kind:
            return self._with(setup, self._other, self.tabs.chosen)
        return self._with(setup, None, 0)

    def _with(self, setup: Setup, other: Setup | None, tab: int) -> ResearchScreen:
        return ResearchScreen(self.exhibit, setup, other, staff=self._staff, tab=tab)

    def _compare(self) -> None:
        comparing = [at for at, topic in enumerate(self._topics) if topic.compared]
        tab = self.tabs.chosen if self.tabs.chosen in comparing else comparing[0]
        if self._other:
            self.exhibit.screens.replace(self._with(self.setup, None, self.tabs.chosen))
        else:
            self.ask_setup(lambda other: self._with(self.setup, other, tab))

    def _open(self, tab: int) -> None:
        for index, button in enumerate(self._bar_tabs):
            button.set_on(index == tab)
        census_tab = tab - len(self._topics)
        waiting = census_tab >= 0 and not self.finder
        finding = census_tab == len(_CENSUS_TABS) - 1
        figures, at = (self._figures, tab) if census_tab < 0 else (self._census_figures, census_tab)
        self.view.present(figures[at] if at < len(figures) else None)
        self.view.setVisible(not waiting and not finding)
        self.progress.setVisible(waiting)
        if self.finder:
            self.finder.setVisible(finding)
        if waiting and not self._counting.running:
            self._count()

    def _count(self) -> None:
        seeds, setup = self.study.seeds, self.setup
        assert seeds
        self.progress.set_share(0)
        self._counting.run(lambda progress: seeds.census(setup, progress))

    def _cancel(self) -> None:
        self._counting.cancel()
        self.tabs.choose(0)

    def _take_figures(self, figures: list[Figure]) -> None:
        self._figures = figures
        self._open(self.tabs.chosen)
        self._main.setEnabled(True)

    def _take_census(self, census: Census) -> None:
        assert self.study.seeds
        self._census_figures = census.figures()
        orders = self.study.seeds.orders
        self.finder = Finder(self, self.exhibit, self.setup, census, orders, staff=self._staff)
        self._sheets.add(self.finder)
        restyle_all(self.finder)
        self._open(self.tabs.chosen)

    def _export(self) -> None:
        from desktop.play.charts.exports import figure_exports, finds_export
        from desktop.shell.workshop.printables import teacher_exports

        stem = self.setup.label
        exports = figure_exports(stem, self.subject, self._figures + self._census_figures)
        if self.finder:
            exports.append(finds_export(stem, self.study, self.finder.finds(_EXPORTED_FINDS)))
        exports += teacher_exports(self.exhibit, self.subject, self._figures[0], self.setup)
        self.exhibit.export_wanted.emit(exports)
