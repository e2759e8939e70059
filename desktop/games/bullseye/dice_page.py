"""The wizard page on which Bullseye's dice are picked."""

from desktop.games.table.picker import DicePicker
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.layout import Narrow
from desktop.ui.phrases import tr
from desktop.ui.stepper import Stepper
from desktop.ui.wizard import Page
from engine.bullseye.settings import SIDE_COUNTS, WORD_LENGTHS
from engine.dice.settings import Sides


class DicePage(Page):
    def __init__(self, exhibit: Exhibit, sides: Sides) -> None:
        super().__init__(tr("Pick three dice"), self._surprise)
        self._exhibit = exhibit
        self.picker = DicePicker(self, sides, SIDE_COUNTS)
        self._dice = Narrow(self, self.picker, 1500)
        self.set_body(self._dice)

    def _surprise(self) -> None:
        first, second, third = self._exhibit.chance.sample(SIDE_COUNTS, 3)
        self.picker.set_sides((first, second, third))


class SetupPage(DicePage):
    """Asks for the word's length too."""

    def __init__(self, exhibit: Exhibit, setup: Setup) -> None:
        assert setup.sides
        super().__init__(exhibit, setup.sides)
        self._length = Stepper(
            self,
            tr("Word"),
            WORD_LENGTHS,
            setup.size,
            lambda _: None,
            lambda count: tr("%Ln letter(s)", n=count),
        )
        self.set_body(self._dice, Narrow(self, self._length, 480))

    @property
    def setup(self) -> Setup:
        return Setup("bullseye", self.picker.sides, self._length.value)
