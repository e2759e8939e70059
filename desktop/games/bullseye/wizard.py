"""Sets up a game of Bullseye: names, dice, word and key."""

from desktop.games.bullseye.dice_page import DicePage
from desktop.games.bullseye.party import Party, Rival
from desktop.games.bullseye.screen import BullseyeScreen
from desktop.games.table.pages import name_page, word_page
from desktop.play.cipher.key_page import key_page
from desktop.play.exhibit import Exhibit
from desktop.ui.button import Action
from desktop.ui.phrases import tr
from desktop.ui.wizard import WizardScreen
from engine.bullseye.settings import QUICK_SIDES, WORD_LENGTHS, BullseyeSettings, parse_word
from engine.dice.settings import parse_name


class BullseyeWizard(WizardScreen):
    def __init__(self, exhibit: Exhibit, rival: Rival, give_up: Action) -> None:
        super().__init__(give_up)
        self._exhibit, self._rival = exhibit, rival
        self.names = [name_page(exhibit, tr("What is your name?"), _name_if_any)]
        if rival is Rival.FRIEND:
            self.names.append(name_page(exhibit, tr("What is your friend’s name?"), _name_if_any))
        self.dice = DicePage(exhibit, QUICK_SIDES)
        rule = tr("2 to 5 letters. Whoever spells it loses.")
        self.word = word_page(exhibit, rule, parse_word, WORD_LENGTHS)
        self.key = key_page(exhibit, lambda: self.word.entry.value or "")
        self.begin([*self.names, self.dice, self.word, self.key])

    def finish(self) -> None:
        exhibit = self._exhibit
        sides, word, key = self.dice.picker.sides, self.word.value, self.key.value
        first, second, *_ = *(page.value for page in self.names), ""
        settings = BullseyeSettings(exhibit.fresh_seed(), sides, word, key)
        exhibit.screens.replace(
            BullseyeScreen(exhibit, settings, Party(self._rival, (first, second)))
        )


def _name_if_any(text: str) -> str:
    return parse_name(text) if text.strip() else ""
