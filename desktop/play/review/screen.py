"""Was it luck or skill? One picture, and one sentence on each."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent

from desktop.play.exhibit import Exhibit
from desktop.play.review.chart import ValueChart
from desktop.play.review.record import Review
from desktop.play.review.remark import Remark
from desktop.play.review.replay import ReplayScreen
from desktop.play.review.trail import Cause
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Row
from desktop.ui.motion import Timeline, ease
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen

_DRAWING_SECONDS = 3
_SIGN = 140, 84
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
        remarks = (
            Remark(self, partial(_draw_sign, cause, change), _SIGN, sentence, cause.colour)
            for cause, change, sentence in found
        )
        self.set_body(self.chart, Row(self, *remarks, stacks=True))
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


def _draw_sign(cause: Cause, change: float, canvas: Canvas, box: Box) -> None:
    """The cause's sign, and which way it pushed."""
    sign, push = box.columns(box.h, FILL)
    icon = "arrow-up" if change > 0 else "arrow-down" if change < 0 else _EVEN[cause]
    cause.draw(canvas, sign)
    canvas.icon(icon, push.centred(h=box.h * 0.55), cause.colour)
