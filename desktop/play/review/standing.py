"""A score among the others here: a reason to try again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.play.review.remark import Remark
from desktop.store.visits import Standing
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Row
from desktop.ui.look import GOLD, MUTED
from desktop.ui.phrases import Text, tr

NO_RECORD = tr("Games with hints set no record.")

_ENOUGH_GAMES = 10  # for "of 10" to mean something
_ICON, _ICONS_ACROSS = 38, 5


class StandingRow(Row):
    """`hinted` games set no record, and are not ranked."""

    def __init__(
        self,
        parent: QWidget,
        standing: Standing,
        score: float,
        amount: Callable[[float], Text],
        *,
        hinted: bool,
    ) -> None:
        super().__init__(parent, gap=12, stacks=True)
        best = standing.best_today
        if best and score == best and not hinted:
            self._state(tr("Today’s best score!"), "trophy")
        elif best:
            self._state(tr("Today’s best: {score}", score=amount(best)), "trophy")
        if hinted:
            self._state(NO_RECORD, "lightbulb")
        elif standing.games >= _ENOUGH_GAMES:
            sentence = tr("Better than {count} of 10 games here", count=standing.tenths)
            self._state(sentence, "star", lit=standing.tenths, count=10)

    def _state(self, sentence: Text, icon: str, lit: int = 1, count: int = 1) -> None:
        across = min(count, _ICONS_ACROSS)
        size = across * _ICON, count // across * _ICON
        self.add(Remark(self, partial(_draw_icons, icon, lit, count), size, sentence))


def _draw_icons(icon: str, lit: int, count: int, canvas: Canvas, box: Box) -> None:
    for index, cell in enumerate(box.flow(count, min(count, _ICONS_ACROSS))):
        # An unlit one is smaller too, for those who cannot tell the colours apart.
        inset, colour = (3, GOLD) if index < lit else (12, MUTED)
        canvas.icon(icon, cell.inset(inset), colour)
