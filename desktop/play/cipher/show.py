"""A text enciphered or deciphered before the visitor's eyes."""

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.board import Board
from desktop.play.cipher.tile_lines import spoken
from desktop.play.exhibit import Exhibit
from desktop.play.views import Finale
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column, Row
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import MARGIN
from desktop.ui.typeset import TITLE
from engine.cipher import Working


class CipherShow(Finale):
    prelude = 0.0
    """Seconds of the timeline before the wheel's own."""

    def __init__(
        self,
        screen: QWidget,
        exhibit: Exhibit,
        headline: Text,
        detail: Text,
        working: Working,
        emblem: str = "horse",
    ) -> None:
        super().__init__(screen, exhibit.pace)
        self._exhibit, self.working = exhibit, working
        self.headline, self.detail = Label(self, headline, TITLE.sized(52)), Label(self, detail)
        self.details = Row(self, self.detail, shares=(0, 0), gap=30, stacks=True)
        words = Card(self, self.headline, self.details, gap=0)
        words.margin = 16, 6
        self.board = Board(self, working, emblem)
        self.board.margin = MARGIN, 0
        self.board.cued.connect(self._sound)
        self.add(Column(self, words, margin=(MARGIN, 6)), self.board)
        self.control = Button(screen, "", self._work_control)
        self.buttons.append(self.control)
        self.timeline.advanced.connect(self._present)
        self.timeline.finished.connect(self._label_control)
        result = tr("The result is {text}.", text=spoken(working.result))
        self.set_caption(joined(headline, detail, result))

    def start(self) -> None:
        self._play(0)

    def _play(self, at: float) -> None:
        self.timeline.play(self.prelude + self.board.length, at)
        self._label_control()

    def _present(self, now: float) -> None:
        self.board.present(now - self.prelude)

    def _sound(self, name: str) -> None:
        self._exhibit.sounds.play(name)

    def _work_control(self) -> None:
        timeline = self.timeline
        if timeline.running:
            timeline.cancel()
            self._label_control()
        elif timeline.pace.reduced:
            self.board.present(self.board.next_reading())
        else:
            self._play(timeline.now if timeline.now < timeline.length else self.prelude)

    def _label_control(self) -> None:
        if self.timeline.running:
            self.control.relabel(tr("Pause"), "pause")
        elif self.timeline.pace.reduced:
            self.control.relabel(tr("Next letter"), "forward-step")
        else:
            self.control.relabel(tr("Watch"), "eye")
