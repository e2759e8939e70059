"""Choices that make the exhibit easier to see, for this visit."""

from desktop.play.exhibit import Exhibit
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button, Toggle
from desktop.ui.panel import Label, place_all
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen


class Access(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Access"))
        self._exhibit = exhibit
        self._rows = (
            Label(self, tr("Choose what helps. It lasts for your visit.")),
            Toggle(self, tr("Larger text"), exhibit.large_text, self._set_large_text),
            Toggle(self, tr("High contrast"), exhibit.high_contrast, self._set_high_contrast),
            Toggle(self, tr("Less motion"), exhibit.pace.reduced, self._set_reduced),
        )
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def _set_large_text(self, on: bool) -> None:
        self._exhibit.large_text = on
        self._exhibit.changed.emit()

    def _set_high_contrast(self, on: bool) -> None:
        self._exhibit.high_contrast = on
        self._exhibit.changed.emit()

    def _set_reduced(self, on: bool) -> None:
        self._exhibit.pace.reduced = on

    def arrange_body(self, box: Box) -> None:
        place_all(self._rows, box.centred(800, 620).rows(FILL, FILL, FILL, FILL, gap=16))
