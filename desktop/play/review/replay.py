"""The costliest choice, played again beside the best one."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.play.review.record import Review
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.label import Label, Picture
from desktop.ui.layout import Card, Row
from desktop.ui.look import GOLD, INK, PANEL, TEAL
from desktop.ui.motion import Timeline, through
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import STRONG

_CHOOSING = 0.6, 2.6  # seconds: the first look is at the position itself
_BAR = 56


class ReplayScreen(Screen):
    returns = True

    def __init__(self, exhibit: Exhibit, review: Review[Any, Any]) -> None:
        super().__init__(tr("Costliest choice"))
        move = review.analysis.costliest
        assert move
        self.timeline = Timeline(self, exhibit.pace)
        own, best = (review.name_choice(move.state, choice) for choice in (move.choice, move.best))
        self._sides = (
            _Side(self, review, tr("You chose: {choice}", choice=own), is_best=False),
            _Side(self, review, tr("The best: {choice}", choice=best), is_best=True),
        )
        for side in self._sides:
            self.timeline.advanced.connect(side.advance)
        self.set_body(Row(self, *self._sides, gap=20, stacks=True))
        done = Button(self, tr("Got it"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, right=[Button(self, tr("Watch again"), self._play, "rotate-left")])

    def showEvent(self, event: QShowEvent) -> None:
        self._play()
        announce(self, joined(*(side.caption for side in self._sides), by=". "))

    def is_playing(self) -> bool:
        return self.timeline.running

    def _play(self) -> None:
        self.timeline.play(_CHOOSING[1])


class _Side(Card):
    def __init__(
        self, parent: QWidget, review: Review[Any, Any], title: Text, is_best: bool
    ) -> None:
        super().__init__(parent)
        move = review.analysis.costliest
        assert move
        self._review, self._state, self._progress = review, move.state, 0.0
        self._choice, value = (move.best, move.before) if is_best else (move.choice, move.chosen)
        self._colour, self._icon = (GOLD, "star") if is_best else (TEAL, "hand-pointer")
        self._filled = value / (review.ceiling or move.before)
        worth = joined(review.measure, review.amount(value), by=": ")
        self._picture = Picture(self, title, self._draw_choice)
        bar = Picture(self, worth, self._draw_bar, least=_BAR)
        bar.grows = False
        heading = Label(self, title, STRONG.sized(34).coloured(self._colour))
        self.add(heading, self._picture, bar, Label(self, worth))
        self.describe(joined(title, worth, by=". "))

    def advance(self, now: float) -> None:
        if (progress := through(now, _CHOOSING)) != self._progress:
            self._progress = progress
            self._picture.update()

    def _draw_choice(self, canvas: Canvas, box: Box) -> None:
        self._review.draw_choice(canvas, box, self._state, self._choice, self._progress)

    def _draw_bar(self, canvas: Canvas, box: Box) -> None:
        sign, track = box.centred(h=_BAR).columns(_BAR, FILL, gap=14)
        canvas.fill(sign, self._colour, ROUND)
        canvas.icon(self._icon, sign.inset(13), INK)
        track = track.centred(h=30)
        canvas.panel(track, PANEL, radius=ROUND, width=1.5)
        canvas.fill(track._replace(w=track.w * self._filled), self._colour, ROUND)
