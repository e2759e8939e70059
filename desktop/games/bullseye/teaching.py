"""What the hand points out in a visitor's first game: each rule once, when it first matters."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.board import Board
from desktop.play.review.pointer import Pointer, Tip
from desktop.play.review.standing import NO_RECORD
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.motion import Pace
from desktop.ui.panel import area, box_within
from desktop.ui.phrases import Text, tr
from engine.bullseye.events import BullseyeEvent, RoundSettled
from engine.bullseye.table import THROW_ALL, Table

# The way that the hand points, in degrees clockwise from up.
_UP, _ACROSS, _DOWN_ACROSS = 0, 90, 120
_AT_DIE = _ACROSS, _DOWN_ACROSS, -_ACROSS  # each from outside the bowl
_AT_LANE = 55, 84  # the upper one from a little below, clear of the numbers
_HAND_ROOM, _GAP = 180, 14


class _Rule(Enum):
    AIM = auto()
    PICK = auto()
    THROW = auto()
    TAKE = auto()
    GIVE = auto()


class Teacher:
    def __init__(self, screen: QWidget, board: Board, main: Button, pace: Pace) -> None:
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
                tips.append(self._at_target(tr("A bullseye gives a letter back.")))
        if tips or _Rule.AIM in self._untaught:
            tips.append(self._at_main())
        self.pointer.teach(tips)

    def at_choice(self, table: Table) -> None:
        assert table.turn is not None
        tips = []
        if self._is_new(_Rule.AIM):
            tips.append(self._at_target(tr("Get close to the target.")))
        if table.miss(table.turn) > 1 and _Rule.PICK in self._untaught:
            dice = table.hands[table.turn]
            worst = (max if sum(dice) > table.target else min)(THROW_ALL, key=dice.__getitem__)
            die = self._board.places[table.turn].dice[worst]
            text = tr("Pick up dice to throw them again.")
            tips.append(self._tip(text, die, turn=lambda: _AT_DIE[worst]))
        elif tips:
            tips.append(self._at_main(tr("So close! Keep your dice.")))
        self.pointer.teach(tips)

    def after_pick(self) -> None:
        self._untaught.discard(_Rule.PICK)
        line = self._board.range
        if (spread := line.view.spread) and self._is_new(_Rule.THROW):
            middle = (min(spread.chances) + max(spread.chances)) // 2

            def heap() -> Box:
                cell = line.line.cell(middle)
                return cell.moved(0, -1.5 * cell.h)

            tip = self._on_range(tr("You could land here."), heap, _ACROSS)
            self.pointer.teach([tip, self._at_main()])
        elif not spread:
            self.pointer.dismiss()

    def warn_of_hint(self) -> None:
        self.pointer.teach([self._tip(NO_RECORD, self._board.hint)._replace(has_hand=False)])

    def _why_a_letter_was_taken(self, seat: int, table: Table) -> list[Tip]:
        line, rack = self._board.range, self._board.places[seat].rack

        def distance() -> Box:
            """The count at its end."""
            total = sum(table.hands[seat])
            end = line.line.lane(seat, total, total)
            return end.inset(-end.h, 0)

        return [
            self._on_range(tr("Farther away takes a letter."), distance, _AT_LANE[seat]),
            self._tip(tr("A full rack loses."), rack, lambda: rack.slots()[-1], lambda: _UP),
        ]

    def _is_new(self, rule: _Rule) -> bool:
        """True the first time only."""
        new = rule in self._untaught
        self._untaught.discard(rule)
        return new

    def _disc(self) -> Box:
        line = self._board.range
        return line.line.disc(line.view.target or line.line.sums[0])

    def _at_target(self, text: Text) -> Tip:
        return self._on_range(text, self._disc, _ACROSS)

    def _at_main(self, text: Text = "") -> Tip:
        """At its far end, clear of the Mediator's sum."""
        main = self._main
        return self._tip(text, main, lambda: main.facing(area(main).columns(FILL, 90)[1]))

    def _on_range(self, text: Text, part: Callable[[], Box], slant: float) -> Tip:
        """The hand comes from the side away from the target, or from the words, if it has room."""
        line = self._board.range

        def turn() -> float:
            box, disc, whole = part(), self._disc(), area(line)
            from_left = box.cx < (whole.cx if abs(box.cx - disc.cx) < 1 else disc.cx)
            has_room = (box.x if from_left else whole.w - box.right) > _HAND_ROOM
            return slant if from_left == has_room else -slant

        return self._tip(text, line, part, turn)

    def _empty_room(self) -> Box:
        """The wider sky beside the target or, on an upright screen, the row under the range."""
        board, disc = self._board, self._disc()
        sky = area(board.range).inset(_GAP)
        if board.look.portrait:
            if board.hint.isVisible():  # it fills that row
                return box_within(self._screen, board.range, sky)
            return box_within(self._screen, board.hint)
        left, right = disc.x - sky.x, sky.right - disc.right
        width = max(left, right) - _GAP - _HAND_ROOM * (min(left, right) < _HAND_ROOM)
        side = sky._replace(x=sky.x if left > right else sky.right - width, w=width)
        return box_within(self._screen, board.range, side)

    def _tip(
        self,
        text: Text,
        widget: QWidget,
        part: Callable[[], Box] | None = None,
        turn: Callable[[], float] | None = None,
    ) -> Tip:
        def target() -> Box:
            return box_within(self._screen, widget, part() if part else None)

        return Tip(text, target, self._empty_room, turn)
