"""The front of The numbers: a thousand games, then a few charts in everyday words."""

from desktop.games import catalog
from desktop.play.charts.figure import Figure
from desktop.play.charts.figure_view import FigureView
from desktop.play.exhibit import Exhibit, Played
from desktop.shell.numbers.research import ResearchScreen
from desktop.shell.numbers.study_screen import StudyScreen
from desktop.shell.numbers.thousand_page import Phase, ThousandPage
from desktop.store.settings import Setup
from desktop.ui.button import Button
from desktop.ui.job import Job
from desktop.ui.phrases import Text, tr


class NumbersScreen(StudyScreen):
    """The main button leads from page to page, and from the last back to the first."""

    def __init__(
        self,
        exhibit: Exhibit,
        setup: Setup | None = None,
        played: Played | None = None,
        kind: str = "",
    ) -> None:
        """Without a `setup` it opens on the usual one of `kind`, or of the first game."""
        kinds = catalog.games_on(exhibit.settings)
        usual = catalog.study(kind or kinds[0])
        super().__init__(exhibit, setup or usual.quick or usual.start, kinds)
        self._for_teachers = setup or usual.start
        self._played, self.returns = played, played is not None
        setup, topics = self.setup, self.study.topics
        self._names: list[Text] = [topic.tab for topic in topics]
        self._figures: list[Figure | None] = [None] * len(topics)
        self._page = 0
        self.view = FigureView(self, catalog.card(setup.kind).poster)
        self.thousand: ThousandPage | None = None
        if self.study.thousand:
            own = played.seed if played and played.setup == setup else None
            self.thousand = ThousandPage(self, exhibit, self.study.thousand, setup, own)
            self.thousand.changed.connect(self._show_buttons)
            self._names.insert(0, tr("A thousand games"))
        self._onward = Button(self, "", self._go_on, main=True)
        self._again = Button(self, tr("Again"), self._deal_again, "rotate-left")
        self._further = Button(self, tr("For teachers"), self._go_further, "graduation-cap")
        self.set_body(*filter(None, (self.thousand, self.view)))
        Job(self, self._take_figures).run(lambda _: [topic.figure(setup) for topic in topics])
        self._turn_to(0)

    @property
    def _run(self) -> ThousandPage | None:
        """The thousand games, if they are the page that shows."""
        return self.thousand if self._page == 0 else None

    def like(self, setup: Setup) -> NumbersScreen:
        return NumbersScreen(self.exhibit, setup, self._played)

    def for_game(self, kind: str) -> NumbersScreen:
        return NumbersScreen(self.exhibit, None, self._played, kind)

    def is_playing(self) -> bool:
        return bool(self.thousand and self.thousand.timeline.running)

    def take_focus(self) -> None:
        if self._run and self._run.guess is None:
            self._run.take_focus()
        else:
            super().take_focus()

    def _take_figures(self, figures: list[Figure]) -> None:
        self._figures = list(figures)
        self._turn_to(self._page)

    def _turn_to(self, page: int) -> None:
        self._page = page % len(self._names)
        if not self._run:
            self.view.present(self._figures[self._page - bool(self.thousand)])
        self.view.setVisible(not self._run)
        if self.thousand:
            self.thousand.setVisible(bool(self._run))
        self._show_buttons()

    def _show_buttons(self) -> None:
        phase = self._run.phase if self._run else None
        if phase is Phase.GUESSING:
            self._onward.relabel(tr("Start"), "play")
        elif phase is Phase.RUNNING:
            self._onward.relabel(tr("To the end"), "forward-fast")
        else:
            self._onward.relabel(self._names[(self._page + 1) % len(self._names)], "arrow-right")
        self._onward.setEnabled(not self._run or self._run.can_start)
        trailing = [self._again] if phase is Phase.DONE else []
        if self.study.further or self.study.seeds:
            trailing.append(self._further)
        for unused in {self._again, self._further} - set(trailing):
            unused.hide()
        self.set_buttons(self._onward, self.choosers, trailing)

    def _go_on(self) -> None:
        if self._run and self._run.phase is Phase.GUESSING:
            self._run.start()
        elif self._run and self._run.phase is Phase.RUNNING:
            self._run.timeline.finish()
        else:
            self._turn_to(self._page + 1)

    def _deal_again(self) -> None:
        assert self._run
        self._run.deal()
        self.take_focus()

    def _go_further(self) -> None:
        first_further = len(self.study.topics)
        self.exhibit.screens.push(
            ResearchScreen(self.exhibit, self._for_teachers, tab=first_further)
        )
