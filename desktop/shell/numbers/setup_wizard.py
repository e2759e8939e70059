"""Chooses the set-up to study, on the pages that the games' own wizards use."""

from collections.abc import Callable

from desktop.games.dice.dice_page import DicePage
from desktop.games.rooms.rooms_page import RoomsPage
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.phrases import tr
from desktop.ui.wizard import WizardScreen


class SetupWizard(WizardScreen):
    finish_text = tr("Show"), "chart-simple"

    def __init__(self, exhibit: Exhibit, setup: Setup, chosen: Callable[[Setup], object]) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit, self._chosen = exhibit, chosen
        self._page: DicePage | RoomsPage
        if setup.sides:
            self._page = DicePage(exhibit, setup.sides, setup.size)
        else:
            self._page = RoomsPage(exhibit, str(setup.size))
        self.begin([self._page])

    def finish(self) -> None:
        self._exhibit.screens.pop()
        self._chosen(self._page.setup)
