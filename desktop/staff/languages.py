"""Where staff choose which languages visitors are offered."""

from functools import partial

from desktop.play.exhibit import Exhibit
from desktop.ui.button import Button, Toggle
from desktop.ui.layout import Card, Flow, Narrow
from desktop.ui.look import ORANGE
from desktop.ui.panel import Label, announce
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY
from desktop.words.languages import language_codes, load_language


class LanguagesOnOffer(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Languages"))
        self._exhibit = exhibit
        offered = exhibit.languages_on_offer()
        self._toggles = {
            code: Toggle(
                self, load_language(code).name, code in offered, partial(self._offer, code)
            )
            for code in language_codes()
        }
        self._status = Label(self, tr("Visitors can choose among those that are ticked."))
        card = Card(self, self._status, Flow(self, *self._toggles.values(), cell=340))
        self.set_body(Narrow(self, card, 1100))
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def _offer(self, code: str, on: bool) -> None:
        if on or self._exhibit.languages_on_offer() != [code]:
            off = (code for code, toggle in self._toggles.items() if not toggle.isChecked())
            self._exhibit.save(languages_off=tuple(off))
        else:
            self._toggles[code].set_on(True)
            self._status.set_text(tr("At least one language must stay on."), BODY.coloured(ORANGE))
            announce(self, self._status.caption)
