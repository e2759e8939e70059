"""The running score: the games that each has won."""

from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.party import Party
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.panel import Block
from desktop.ui.phrases import joined, number, tr
from desktop.ui.typeset import STRONG, measure

_SCORE = STRONG.sized(38)


class Tally(Block):
    def __init__(self, parent: QWidget, party: Party) -> None:
        super().__init__(parent)
        self._personas, self._score = party.personas, "{} : {}".format(*party.wins)
        counts = (
            joined(persona.name, number(wins), by=": ")
            for persona, wins in zip(party.personas, party.wins, strict=True)
        )
        self.set_caption(joined(tr("Games won"), *counts, by=". "))

    def needs(self, width: float) -> tuple[float, float]:
        text = measure(self._score, _SCORE, self.look)
        height = text.height + 12
        return text.width + 2 * height + 28, height

    def paint(self, canvas: Canvas, box: Box) -> None:
        box = box.centred(*self.needs(box.w))
        canvas.panel(box, radius=ROUND)
        first, score, second = box.columns(box.h, FILL, box.h)
        for persona, bust in zip(self._personas, (first, second), strict=True):
            canvas.art(persona.bust, bust)
        canvas.text(self._score, score, _SCORE)
