"""The report's four main figures, as tiles."""

from PySide6.QtWidgets import QWidget

from desktop.staff.report.figures import Headline, headlines
from desktop.store.tally import Tally
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.label import Label
from desktop.ui.layout import Flow
from desktop.ui.look import GOLD, PANEL, TEAL
from desktop.ui.phrases import joined
from desktop.ui.typeset import BODY, LEFT, RIGHT, STRONG, Typeset, measure

_VALUE = STRONG.sized(48).coloured(TEAL)
_ICON, _GAP, _PADDING = 52, 22, 12


class Headlines(Flow):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, cell=480, gap=8)
        self._tiles: list[_Tile] = []

    def present(self, tally: Tally) -> None:
        shown = headlines(tally)
        self._tiles = self._tiles or [_Tile(self, headline) for headline in shown]
        for tile, headline in zip(self._tiles, shown, strict=True):
            tile.present(headline)
        self.add(*self._tiles)


class _Tile(Label):
    def __init__(self, parent: QWidget, headline: Headline) -> None:
        self._headline = headline
        super().__init__(parent)

    def present(self, headline: Headline) -> None:
        self._headline = headline
        self.set_text(joined(headline.name, headline.value, by=": "))

    def _texts(self) -> tuple[Typeset, Typeset]:
        value, name, _ = self._headline
        return measure(value, _VALUE, self.look), measure(name, BODY, self.look)

    def needs(self, width: float) -> tuple[float, float]:
        value, name = self._texts()
        wide = _ICON + 3 * _GAP + max(value.width, name.width)
        return wide, value.height + name.height + 2 * _PADDING

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL)
        value, name = self._texts()
        content = box.centred(*self.needs(box.w)).inset(_GAP, _PADDING)
        icon, words = map(self.facing, content.columns(_ICON, FILL, gap=_GAP))
        canvas.icon(self._headline.icon, icon.centred(h=_ICON * 0.85), GOLD)
        side = RIGHT if self.isRightToLeft() else LEFT
        above, below = words.rows(value.height, FILL)
        canvas.write(value, above, _VALUE.aligned(side))
        canvas.write(name, below, BODY.aligned(side))
