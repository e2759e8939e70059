"""The range above the three places. It shows a `Sight`, and knows nothing else."""

from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.archery import draw_range
from desktop.games.bullseye.hint import Hint
from desktop.games.bullseye.line import Line
from desktop.games.bullseye.places import MediatorPlace, PlayerPlace
from desktop.games.bullseye.sight import Both, Letter, Range, Sight
from desktop.games.table.rack import FlyingTile
from desktop.games.table.seats import Persona
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.panel import Block, Panel, area, box_within, place, place_all
from desktop.ui.phrases import joined, number, tr
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import SEATS, other
from engine.dice.settings import Sides

_GAP = 12
_RANGE_SHARE = 0.48  # of the height
_MEDIATOR_SHARE = 0.17  # of the width


class RangeView(Panel):
    def __init__(self, parent: QWidget, personas: Both[Persona], sides: Sides) -> None:
        super().__init__(parent)
        self._personas, self._sides, self.view = personas, sides, Range()
        self.set_caption(tr("Number line"))

    @property
    def line(self) -> Line:
        return Line.of(area(self), self._sides)

    def show_range(self, view: Range) -> None:
        if view != self.view:
            self.view = view
            self.update()
            target = joined(tr("Target"), number(view.target), by=": ") if view.target else ""
            self.describe(joined(tr("Number line"), target, by=". "))

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_range(canvas, self.line, self._personas, self.view)


class Board(Block):
    grows = True

    def __init__(
        self, parent: QWidget, settings: BullseyeSettings, personas: Both[Persona]
    ) -> None:
        super().__init__(parent)
        self.keep_direction()
        self._word, self._hinted_seat = settings.word, 0
        self.range = RangeView(self, personas, settings.sides)
        self.mediator = MediatorPlace(self, settings.sides)
        self.places = [PlayerPlace(self, personas, seat, settings) for seat in SEATS]
        self.hint = Hint(self)
        self._tiles = [FlyingTile(self) for _ in SEATS]

    def show_sight(self, sight: Sight) -> None:
        self.range.show_range(sight.range)
        self.mediator.show_hand(sight.mediator)
        letters = {letter.seat: letter for letter in sight.letters}
        for seat, each in enumerate(self.places):
            each.light(sight.turn == seat)
            each.show_hand(sight.hands[seat])
            each.rack.hold(sight.held[seat])
            if seat in letters:
                self._fly(letters[seat], sight.range)
            else:
                self._tiles[seat].hide()

    def make_room_for_hint(self, seat: int | None) -> None:
        """The hint stands in for the Mediator and, on a wide screen, for the other player."""
        self.mediator.setVisible(seat is None)
        for each in SEATS:
            self.places[each].setVisible(seat in (None, each) or self.look.portrait)
        if seat is None:
            self.hint.hide()
        else:
            self._hinted_seat = seat
            self.rearrange()

    def _fly(self, letter: Letter, view: Range) -> None:
        """Between its slot and the end of the seat's distance."""
        arrow, rack = view.arrows[letter.seat], self.places[letter.seat].rack
        assert arrow
        start = self.range.line.lane(letter.seat, arrow.total, arrow.total)
        self._tiles[letter.seat].fly(
            self._word[letter.slot],
            box_within(self, self.range, start),
            box_within(self, rack, rack.slots()[letter.slot]),
            letter.share,
        )

    def needs(self, width: float) -> tuple[float, float]:
        return 0, 1100 if self.look.portrait else 600

    def arrange(self, box: Box) -> None:
        if self.look.portrait:
            low = min(box.h * 0.36, 480)
            line, hint, players = box.rows(box.h * 0.36, FILL, low, gap=_GAP)
            mediator, places = hint.centred(400), players.columns(FILL, FILL, gap=_GAP)
        else:
            line, players = box.rows(box.h * _RANGE_SHARE, FILL, gap=_GAP)
            left, mediator, right = players.columns(FILL, box.w * _MEDIATOR_SHARE, FILL, gap=_GAP)
            places = [left, right]
            away = places[other(self._hinted_seat)]
            hint = away._replace(x=min(away.x, mediator.x), w=away.w + _GAP + mediator.w)
        place(self.hint, hint)
        place_all((self.range, self.mediator, *self.places), (line, mediator, *places))
