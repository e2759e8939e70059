"""A text of the museum's own, under its name and logo."""

from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.ui.layout import Card, Column, Row
from desktop.ui.logo import load_logo
from desktop.ui.panel import Emblem, Label
from desktop.ui.phrases import Phrase, tr
from desktop.ui.typeset import HEADING

_LOGO_HEIGHT, _WIDEST_LOGO = 130, 280


class MuseumCard(Card):
    def __init__(self, parent: QWidget, exhibit: Exhibit, key: str) -> None:
        """`key` names a text of `Content`. The card is hidden while there is none."""
        super().__init__(parent)
        self._text = Phrase(lambda: getattr(exhibit.content, key))
        self._name = Label(self, Phrase(lambda: exhibit.content.museum), HEADING)
        words = Column(self, self._name, Label(self, self._text), gap=4)
        row = Row(self, words, shares=(0, 0), gap=24, stacks=True)
        if logo := load_logo(exhibit.content.logo):
            width = min(logo.shape * _LOGO_HEIGHT, _WIDEST_LOGO)
            row.insert(0, Emblem(self, tr("Logo"), logo.draw, width, _LOGO_HEIGHT))
        self.add(row)
        self.retranslate()

    def retranslate(self) -> None:
        self._name.setHidden(not self._name.text())
        self.setHidden(not str(self._text))
