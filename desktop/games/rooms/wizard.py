"""Sets up a walk: how many rooms, and a seed if wanted."""

from desktop.games.rooms.rooms_page import RoomsPage
from desktop.games.rooms.screen import RoomsScreen
from desktop.play.exhibit import Exhibit
from desktop.play.seed_page import seed_page
from desktop.ui.wizard import WizardScreen
from engine.rooms.settings import RoomsSettings


class RoomsWizard(WizardScreen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit = exhibit
        self.rooms, self.seed = RoomsPage(exhibit), seed_page(exhibit)
        self.begin((self.rooms, self.seed))

    def finish(self) -> None:
        settings = RoomsSettings(self.rooms.value, self.seed.value)
        self._exhibit.screens.replace(RoomsScreen(self._exhibit, settings))
