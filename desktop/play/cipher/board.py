"""A text going through the wheel letter by letter, with the sum for each."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.play.cipher.rings import COUNT, nearest_turn
from desktop.play.cipher.tile_lines import Tile, TileLines
from desktop.play.cipher.wheel import Wheel
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column, Row
from desktop.ui.look import CREAM, GOLD, TEAL
from desktop.ui.motion import ease, mix, through
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import STRONG
from engine.cipher import Step, Working

_OPENING, _SLOW, _QUICK = 2.0, 2.6, 0.8  # seconds: the key repeats; one letter; one later letter
_SLOW_LETTERS = 4
_APART = "    "
_KEY_REPEATS = 0.5, 1.6
_TURNING, _READ = (0.05, 0.4), 0.5  # shares of a letter's time


class Board(Column):
    cued = Signal(str)
    """The name of a sound."""

    def __init__(self, parent: QWidget, working: Working, emblem: str) -> None:
        super().__init__(parent)
        self.working, steps = working, working.steps
        self.wheel = Wheel(self, emblem)
        plain, secret = tr("Word"), tr("Secret")
        given, found = (plain, secret) if working.direction > 0 else (secret, plain)
        self.tiles = TileLines(self, (given, tr("Key"), found), len(steps))
        self.note = Label(self, "", STRONG, lines=2)
        note = Card(self, self.note)
        note.margin = 16, 8
        tiles = Column(self, Card(self, self.tiles))
        self.add(Row(self, self.wheel, tiles, shares=(2, 3), stacks=True), note)
        self._turns = list(accumulate((s.key_position for s in steps), nearest_turn, initial=0.0))
        seconds = (_SLOW if index < _SLOW_LETTERS else _QUICK for index in range(len(steps)))
        *self._starts, self.length = accumulate(seconds, initial=_OPENING)
        self._explained: tuple[int, bool] | None = None

    def next_reading(self) -> float:
        """The moment at which the letter after the one in view has been read."""
        index = self._explained[0] + 1 if self._explained else 0
        return mix(*self._span(index % len(self._starts)), (_READ + 1) / 2)

    def _span(self, index: int) -> tuple[float, float]:
        return self._starts[index], (*self._starts, self.length)[index + 1]

    def present(self, now: float) -> None:
        working, index = self.working, bisect_right(self._starts, now) - 1
        if index < 0:
            repeated = mix(len(working.key), len(working.full_key), through(now, _KEY_REPEATS))
            self._reveal(round(repeated), 0, index)
            self.wheel.turn_to(0)
            self._explain(index, False)
            return
        step, share = working.steps[index], through(now, self._span(index))
        turn = mix(self._turns[index], self._turns[index + 1], ease(through(share, _TURNING)))
        plain = step.position if working.direction > 0 else step.result_position
        self.wheel.turn_to(turn, plain if share >= _TURNING[1] else None, step.key_position)
        self._reveal(len(working.full_key), index + (share >= _READ), index)
        self._explain(index, share >= _READ)

    def _reveal(self, key_letters: int, results: int, current: int) -> None:
        def line(text: str, shown: int, colour: str) -> list[Tile]:
            return [
                Tile(symbol if index < shown else "", colour, framed=index == current)
                for index, symbol in enumerate(text)
            ]

        working = self.working
        self.tiles.present(
            line(working.text.upper(), len(working.text), CREAM),
            line(working.full_key, key_letters, GOLD),
            line(working.result.upper(), results, TEAL),
        )

    def _explain(self, index: int, read: bool) -> None:
        if (index, read) == self._explained:
            return
        self._explained, working = (index, read), self.working
        if index >= 0:
            self.note.set_text(_sum(working.steps[index], working.direction, read))
            self.cued.emit("tile" if read else "tick")
        elif working.key != working.full_key:
            self.note.set_text(tr("The key repeats until it is as long as the word."))
        else:
            self.note.set_text(tr("Each letter has a number: A is 0, B is 1, and so on."))


def _sum(step: Step, direction: int, read: bool) -> Text:
    sign, back = "+−" if direction > 0 else "−+"
    place, shift = str(step.position), str(step.key_position)  # in the wheel's own numerals
    total = str(step.total).replace("-", "−")
    given = tr("{letter} is {position}.", letter=step.symbol.upper(), position=place)
    if step.symbol == " ":
        given = tr("A space counts as {position}.", position=place)
    key = tr("The key {key} is {shift}.", key=step.key_symbol, shift=shift)
    wrap: Text = tr("No need to go round.")
    if step.wraps:
        arithmetic = _in_order(f"{total} {back} {COUNT} = {step.result_position}")
        wrap = tr("Round the wheel: {sum}", sum=arithmetic)
    result = tr("That makes {letter}.", letter=step.result.upper())
    if step.result == " ":
        result = tr("That makes a space.")
    addition = _in_order(f"{place} {sign} {shift} = {total}")
    outcome = joined(wrap, result, by=_APART) if read else " "
    return joined(joined(joined(given, key), addition, by=_APART), outcome, by="\n")


def _in_order(arithmetic: str) -> str:
    """Isolated, so that a right-to-left sentence does not turn it round."""
    return f"\u2066{arithmetic}\u2069"
