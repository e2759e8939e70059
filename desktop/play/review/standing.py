"""A score among the others here: a reason to try again."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.store.visits import Standing
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Row
from desktop.ui.look import GOLD, MUTED
from desktop.ui.panel import Block, Label
from desktop.ui.phrases import Text, tr
from desktop.ui.typeset import STRONG

_ENOUGH_GAMES = 10  # for "of 10" to mean something
_ICON = 38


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
            self.add(_Fact(self, ["trophy"], 1, tr("Today’s best score!")))
        elif best:
            self.add(_Fact(self, ["trophy"], 1, tr("Today’s best: {score}", score=amount(best))))
        if hinted:
            self.add(_Fact(self, ["lightbulb"], 1, tr("Games with hints set no record.")))
        elif standing.games >= _ENOUGH_GAMES:
            sentence = tr("Better than {count} of 10 games here", count=standing.tenths)
            self.add(_Fact(self, ["star"] * 10, standing.tenths, sentence))


class _Fact(Row):
    """A row of icons, of which the first few are `lit`, and the same in words."""

    def __init__(self, parent: QWidget, icons: list[str], lit: int, sentence: Text) -> None:
        super().__init__(parent, shares=(0, 0), gap=12, margin=(26, 12))
        self.add(_Icons(self, icons, lit), Label(self, sentence, STRONG))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)


class _Icons(Block):
    def __init__(self, parent: QWidget, icons: list[str], lit: int) -> None:
        super().__init__(parent)
        self._icons, self._lit = icons, lit

    def needs(self, width: float) -> tuple[float, float]:
        return _ICON * len(self._icons), _ICON

    def paint(self, canvas: Canvas, box: Box) -> None:
        cells = box.centred(h=_ICON).cells(len(self._icons))
        for index, (icon, cell) in enumerate(zip(self._icons, cells, strict=True)):
            # An unlit one is smaller too, for those who cannot tell the colours apart.
            inset, colour = (3, GOLD) if index < self._lit else (12, MUTED)
            canvas.icon(icon, self.facing(cell).inset(inset), colour)
