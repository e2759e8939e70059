"""How a game for a word ends: a triumph or a storm, and then the loser's word on the wheel."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from desktop.play.cipher.ceremony import SECONDS, Verdict, actors
from desktop.play.cipher.show import CipherShow
from desktop.play.exhibit import Exhibit
from desktop.play.stage import Stage
from desktop.ui.label import Label
from desktop.ui.look import MUTED
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY

GRACE = 4.0
"""Seconds of the wheel in which a press is still taken as meant for the scene."""


class Ending(CipherShow):
    prelude = SECONDS
    _offers_code = True

    def __init__(self, screen: QWidget, exhibit: Exhibit, verdict: Verdict) -> None:
        detail = tr("The loser’s word becomes a secret code.")
        headline = verdict.headline or _headline(verdict.winner.name)
        super().__init__(screen, exhibit, headline, detail, verdict.working, verdict.winner.bust)
        self._verdict, self.backdrop = verdict, "triumph" if verdict.won else "storm"
        self.details.add(Label(self, verdict.facts, BODY.coloured(MUTED)))
        self.set_caption(joined(self.caption, verdict.facts))
        self.stage = Stage(self)
        self.stage.prepare(self.backdrop)
        self.stage.resized.connect(self._place_actors)
        self.insert(0, self.stage)
        self.board.hide()

    @property
    def in_scene(self) -> bool:
        return self.board.isHidden()

    @property
    def _just_turned(self) -> bool:
        return self.timeline.running and self.timeline.now < self.prelude + GRACE

    def start(self) -> None:
        if self.timeline.pace.reduced:  # the scene stays until the visitor asks for the code
            self.timeline.play(self.prelude)
        else:
            super().start()

    def tap(self, point: QPointF) -> None:
        if not self.in_scene and not self._just_turned:
            super().tap(point)
        elif self.takes_taps:
            self._work_control()

    def _present(self, now: float) -> None:
        if now <= self.prelude and self.in_scene:
            self._place_actors()
            return
        super()._present(now)
        if self.in_scene:
            self._turn_to_wheel()
        elif self._offers_code and not self._just_turned:
            self._label_control()

    def _place_actors(self) -> None:
        now = min(self.timeline.now, self.prelude)
        self.stage.present([(self.backdrop, 0)], actors(self.stage, self._verdict, now))

    def _turn_to_wheel(self) -> None:
        self.stage.hide()
        self.board.show()
        self.restyle()
        self._label_control()

    def restyle(self) -> None:
        super().restyle()
        self.details.setVisible(self.in_scene or self.look.text_scale < 2)  # the sums need the room

    def _work_control(self) -> None:
        if self.in_scene:
            self._turn_to_wheel()
            self._play(self.prelude)
        elif not self._just_turned:
            super()._work_control()

    def _label_control(self) -> None:
        self._offers_code = self.in_scene or self._just_turned
        if self._offers_code:
            self.control.relabel(tr("See the code"), "lock")
        else:
            super()._label_control()


def _headline(winner: Text) -> Text:
    return tr("You win!") if str(winner) == str(tr("You")) else tr("{name} wins", name=winner)
