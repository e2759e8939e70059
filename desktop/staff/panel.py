"""The staff panel."""

from collections.abc import Iterator
from datetime import date

from PySide6.QtGui import QShowEvent

from desktop.play.exhibit import Exhibit
from desktop.play.recorder import STAFF_ACTIVITY
from desktop.staff.kiosk_page import KioskPage
from desktop.staff.pages import ExhibitPage, GamesPage, StaffPage
from desktop.staff.words_page import WordsPage
from desktop.store.pin import PinState
from desktop.store.store import Problem
from desktop.system.health import Health, Mishap
from desktop.ui.button import Button, Choice
from desktop.ui.label import Label
from desktop.ui.layout import Card, Narrow
from desktop.ui.look import ORANGE, TEAL
from desktop.ui.panel import announce, restyle_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import SMALL

_PROBLEMS = {
    Problem.SET_ASIDE: tr("A damaged store was set aside in the data folder."),
    Problem.NEWER_VERSION: tr("The store is from a newer version. Nothing is saved."),
    Problem.DISK_FULL: tr("The disk is full. Nothing is saved."),
    Problem.READ_ONLY: tr("The data folder can’t be written to. Nothing is saved."),
}


class StaffPanel(Screen):
    activity = STAFF_ACTIVITY

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Staff"))
        self._exhibit = exhibit
        pages: dict[type[StaffPage], Text] = {
            GamesPage: tr("Games"),
            ExhibitPage: tr("Exhibit"),
            WordsPage: tr("Words"),
            KioskPage: tr("Kiosk"),
        }
        self._tabs = Choice(self, pages, GamesPage, self._open)
        self.page: StaffPage | None = None
        self.status = Label(self, lines=2)
        self._card = Card(self, self.status)
        self._card.grows = True
        self.set_body(self._tabs, Narrow(self, self._card, 1080))
        done = Button(self, tr("Done"), exhibit.home_wanted.emit, "check", main=True)
        numbers = Button(self, tr("The numbers"), self._open_numbers, "chart-simple")
        self.set_buttons(done, [numbers], [Button(self, tr("Visits"), self._open_visits, "users")])
        exhibit.changed.connect(self._report)

    def showEvent(self, event: QShowEvent) -> None:
        self._open(self._tabs.chosen)  # afresh: a screen above may have changed a setting

    def _open(self, page: type[StaffPage]) -> None:
        if self.page:
            self.page.hide()
            self.page.deleteLater()
        self.page = page(self, self._exhibit, self._complain)
        self._card.add(self.page)  # under the status, which must never be on a later page
        restyle_all(self.page)
        self._report()

    def _report(self) -> None:
        if worries := list(self._worries()):
            self._complain(joined(*worries, by="\n"))
        elif self._exhibit.store.pin.state is PinState.UNSET:
            self.status.set_text(
                tr("No PIN yet, so anyone can open this. Choose one under Kiosk."), SMALL
            )
        else:
            self.status.set_text(
                tr("All is well. Changes are saved at once."), SMALL.coloured(TEAL)
            )

    def _worries(self) -> Iterator[Text]:
        store = self._exhibit.store
        problems = store.problems
        yield from (_PROBLEMS[problem] for problem in Problem if problem in problems)
        if store.settings.out_of_order:
            yield tr("Out of order: visitors get a black screen.")
        if mishaps := Health(store.folder, date.today()).count(*Mishap):
            yield tr("%Ln problem(s) in 30 days. See Health, under Kiosk.", n=mishaps)

    def _complain(self, text: Text) -> None:
        self.status.set_text(text, SMALL.sized(30).coloured(ORANGE))
        announce(self, text)

    def _open_numbers(self) -> None:
        from desktop.shell.numbers.research import ResearchScreen

        self._exhibit.screens.push(ResearchScreen(self._exhibit, staff=True))

    def _open_visits(self) -> None:
        from desktop.staff.visits import VisitsScreen

        self._exhibit.screens.push(VisitsScreen(self._exhibit))
