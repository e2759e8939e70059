"""Choices that make the exhibit easier to see, for this visit."""

from desktop.play.exhibit import Exhibit
from desktop.ui.button import Button, Choice, Toggle
from desktop.ui.label import Label
from desktop.ui.layout import Card, Narrow
from desktop.ui.look import TEXT_SCALES
from desktop.ui.phrases import percent, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import STRONG


class Access(Screen):
    is_aside = True

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Access"))
        self._exhibit = exhibit
        sizes = {scale: percent(scale) for scale in TEXT_SCALES}
        card = Card(
            self,
            Label(self, tr("Larger text"), STRONG),
            Choice(self, sizes, exhibit.text_scale, self._set_text_scale),
            Toggle(self, tr("High contrast"), exhibit.high_contrast, self._set_high_contrast),
            Toggle(self, tr("Less motion"), exhibit.pace.reduced, self._set_reduced),
            Label(self, tr("Your choices last for this visit.")),
        )
        self.set_body(Narrow(self, card, 800))
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def _set_text_scale(self, scale: float) -> None:
        self._exhibit.text_scale = scale
        self._exhibit.changed.emit()

    def _set_high_contrast(self, on: bool) -> None:
        self._exhibit.high_contrast = on
        self._exhibit.changed.emit()

    def _set_reduced(self, on: bool) -> None:
        self._exhibit.pace.reduced = on
