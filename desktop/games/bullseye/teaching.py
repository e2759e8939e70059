"""What the hand points out in a visitor's first game: each rule once, when it first matters."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.board import Board
from desktop.play.review.pointer import Pointer, Tip
from desktop.ui.box import Box
from desktop.ui.motion import Pace
from desktop.ui.panel import area, box_within
from desktop.ui.phrases import Text, tr
from engine.bullseye.events import BullseyeEvent, RoundSettled
from engine.bullseye.table import THROW_ALL, Table


class _Rule(Enum):
    AIM = auto()
    PICK = auto()
    THROW = auto()
    TAKE = auto()
    GIVE = auto()


class Teacher:
    def __init__(self, screen: QWidget, board: Board, main: QWidget, pace: Pace) -> None:
        self.pointer = Pointer(screen, pace)
        self._screen, self._board, self._main = screen, board, main
        self._untaught = set(_Rule)

    def go_on_from(self, earlier: Teacher) -> None:
        """Teaches nothing twice."""
        self._untaught = earlier._untaught

    def between_rounds(self, last: BullseyeEvent | None) -> None:
        tips = []
        if isinstance(last, RoundSettled):
            if last.taker is not None and self._is_new(_Rule.TAKE):
                tips += self._why_a_letter_was_taken(last.taker, last.after)
            if last.givers and self._is_new(_Rule.GIVE):
                tips.append(self._at_target(tr("A bullseye gives a letter back."), last.after))
        if tips or _Rule.AIM in self._untaught:
            tips.append(self._tip("", self._main))
        self.pointer.teach(tips)

    def at_choice(self, table: Table) -> None:
        assert table.turn is not None
        tips = []
        if self._is_new(_Rule.AIM):
            tips.append(self._at_target(tr("Get close to the target."), table))
        if table.miss(table.turn) > 1 and _Rule.PICK in self._untaught:
            dice = table.hands[table.turn]
            worst = (max if sum(dice) > table.target else min)(THROW_ALL, key=dice.__getitem__)
            die = self._board.places[table.turn].dice[worst]
            tips.append(
                self._tip(tr("Pick up dice to throw them again."), die, lambda: _foot_of(area(die)))
            )
        elif tips:
            tips.append(self._tip(tr("So close! Keep your dice."), self._main))
        self.pointer.teach(tips)

    def after_pick(self) -> None:
        self._untaught.discard(_Rule.PICK)
        line = self._board.range
        if (spread := line.view.spread) and self._is_new(_Rule.THROW):
            middle = (min(spread.chances) + max(spread.chances)) // 2

            def heap() -> Box:
                cell = line.line.cell(middle)
                return cell.moved(0, -cell.h)

            tips = self._tip(tr("You could land here."), line, heap), self._tip("", self._main)
            self.pointer.teach(tips)
        elif not spread:
            self.pointer.dismiss()

    def _why_a_letter_was_taken(self, seat: int, table: Table) -> list[Tip]:
        line, rack = self._board.range, self._board.places[seat].rack

        def distance() -> Box:
            return line.line.lane(seat, table.target, sum(table.hands[seat]))

        return [
            self._tip(tr("Farther away takes a letter."), line, distance),
            self._tip(tr("A full rack loses."), rack, lambda: _foot_of(rack.slots()[-1])),
        ]

    def _is_new(self, rule: _Rule) -> bool:
        """True the first time only."""
        new = rule in self._untaught
        self._untaught.discard(rule)
        return new

    def _at_target(self, text: Text, table: Table) -> Tip:
        line = self._board.range
        return self._tip(text, line, lambda: _foot_of(line.line.disc(table.target)))

    def _tip(self, text: Text, widget: QWidget, part: Callable[[], Box] | None = None) -> Tip:
        return Tip(text, lambda: box_within(self._screen, widget, part() if part else None))


def _foot_of(box: Box) -> Box:
    """Has the hand touch a thing low down, where it hides little."""
    return box._replace(h=box.h * 1.5)
