"""A text of the museum's own, under its name and logo."""

from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.ui.label import Emblem, Label
from desktop.ui.layout import Card
from desktop.ui.logo import load_logo
from desktop.ui.phrases import Phrase, tr
from desktop.ui.typeset import HEADING

_LOGO_HEIGHT = 120


class MuseumCard(Card):
    def __init__(self, parent: QWidget, exhibit: Exhibit, key: str) -> None:
        """`key` names a text of `Content`. The card is hidden while there is none."""
        super().__init__(parent)
        self._text = Phrase(lambda: getattr(exhibit.content, key))
        self._name = Label(self, Phrase(lambda: exhibit.content.museum), HEADING)
        if logo := load_logo(exhibit.content.logo):
            self.add(Emblem(self, tr("Logo"), logo.draw, logo.shape * _LOGO_HEIGHT, _LOGO_HEIGHT))
        self.add(self._name, Label(self, self._text))
        self.retranslate()

    def retranslate(self) -> None:
        self._name.setHidden(not self._name.text())
        self.setHidden(not str(self._text))
