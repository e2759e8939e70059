"""Was it luck or skill? One picture, and one sentence on each."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.play.review.chart import ValueChart
from desktop.play.review.record import Review
from desktop.play.review.replay import ReplayScreen
from desktop.play.review.trail import Cause
from desktop.ui.box import Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Row
from desktop.ui.motion import Timeline, ease
from desktop.ui.panel import Block, Label, announce
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import LEFT, STRONG

_DRAWING_SECONDS = 3
_SIGN = 84
_EVEN = {Cause.LUCK: "equals", Cause.CHOICE: "star"}


def verdicts(review: Review[Any, Any]) -> Iterator[tuple[Cause, float, Text]]:
    """Each cause, with what it added to the result and a sentence that says so."""
    game, amount, grain = review.analysis, review.amount, review.grain
    exact = game.starting_value, game.result, game.own_cost, game.opponent_cost
    start, result, cost, gift = (round(value / grain) for value in exact)
    luck = result - start + cost - gift  # so that the rounded figures add up too
    lucky, costly, gifted = (amount(abs(grains) * grain) for grains in (luck, cost, gift))
    if luck > 0:
        yield Cause.LUCK, luck, tr("Good luck gave you {amount}.", amount=lucky)
    elif luck < 0:
        yield Cause.LUCK, luck, tr("Bad luck cost you {amount}.", amount=lucky)
    else:
        yield Cause.LUCK, 0, tr("Good and bad luck evened out.")
    if cost:
        yield Cause.CHOICE, -cost, tr("Your choices cost you {amount}.", amount=costly)
    elif game.costliest:
        yield Cause.CHOICE, 0, tr("Your choices were almost perfect!")
    else:
        yield Cause.CHOICE, 0, tr("Every choice you made was the best!")
    if gift:
        yield Cause.OPPONENT, gift, tr("Your rival’s choices gave you {amount}.", amount=gifted)


class ReviewScreen(Screen):
    """Goes over the game's ending. `play_again` is called once this screen has closed."""

    returns = True

    def __init__(self, exhibit: Exhibit, review: Review[Any, Any], play_again: Action) -> None:
        super().__init__(tr("Luck or skill?"))
        self._exhibit, self._review, self._play_again = exhibit, review, play_again
        self.chart = ValueChart(self, review)
        self.chart.costliest_tapped.connect(self._replay)
        found = list(verdicts(review))
        self._summary = joined(*(sentence for _, _, sentence in found))
        self.set_body(self.chart, Row(self, *(_Verdict(self, *v) for v in found), stacks=True))
        replay = []
        if review.analysis.costliest:
            replay = [Button(self, tr("Costliest choice"), self._replay, "magnifying-glass")]
        self.set_buttons(
            Button(self, tr("Play again"), self._again, "play", main=True), right=replay
        )
        self.timeline = Timeline(self, exhibit.pace)
        self.timeline.advanced.connect(self._draw_on)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.timeline.length:
            self.timeline.play(_DRAWING_SECONDS)
            announce(self, self._summary)

    def is_playing(self) -> bool:
        return self.timeline.running

    def _draw_on(self, now: float) -> None:
        self.chart.walk(ease(now / _DRAWING_SECONDS))

    def _replay(self) -> None:
        self.timeline.finish()
        self._exhibit.screens.push(ReplayScreen(self._exhibit, self._review))

    def _again(self) -> None:
        self._exhibit.screens.pop()
        self._play_again()


class _Verdict(Row):
    def __init__(self, parent: QWidget, cause: Cause, change: float, sentence: Text) -> None:
        super().__init__(parent, shares=(0, 1), gap=18, margin=(22, 16))
        self._cause = cause
        self.add(_Sign(self, cause, change), Label(self, sentence, STRONG.sized(32).aligned(LEFT)))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, edge=self._cause.colour, radius=28, width=3)


class _Sign(Block):
    """The cause's sign, and which way it pushed."""

    def __init__(self, parent: QWidget, cause: Cause, change: float) -> None:
        super().__init__(parent)
        self._cause = cause
        self._push = "arrow-up" if change > 0 else "arrow-down" if change < 0 else _EVEN[cause]

    def needs(self, width: float) -> tuple[float, float]:
        return _SIGN * 1.7, _SIGN

    def paint(self, canvas: Canvas, box: Box) -> None:
        sign, push = map(self.facing, box.centred(h=_SIGN).columns(_SIGN, _SIGN * 0.7))
        self._cause.draw(canvas, sign)
        canvas.icon(self._push, push.centred(h=_SIGN * 0.55), self._cause.colour)
