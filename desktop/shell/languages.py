"""The list of languages, each under its own name."""

from functools import partial

from PySide6.QtCore import QLocale

from desktop.play.exhibit import Exhibit
from desktop.ui.button import Button
from desktop.ui.layout import Flow, Narrow
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen


class _Name(Button):
    radius = 24
    text_size = 40
    least_size = 400, 150


class Languages(Screen):
    is_aside = True

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Language"))
        self._exhibit = exhibit
        self._names = {
            each.code: _Name(self, each.name, partial(self._choose, each.code))
            for each in exhibit.languages_on_offer()
        }
        for code, name in self._names.items():
            name.setLocale(QLocale(code))  # for a screen reader's voice
            name.set_on(code == exhibit.language().code)
        self.set_body(Narrow(self, Flow(self, *self._names.values(), gap=12), 1400))
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def _choose(self, code: str) -> None:
        self._exhibit.speak(code)
        self._exhibit.screens.pop()
