"""A word enciphered or deciphered before the visitor's eyes, letter by letter."""

from itertools import accumulate

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.board import Board, spoken
from desktop.play.cipher.wheel import COUNT, nearest_turn
from desktop.play.exhibit import Exhibit
from desktop.play.views import Finale
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.motion import ease, mix, through
from desktop.ui.panel import place
from desktop.ui.phrases import Text, joined, tr
from engine.cipher import Step, Working

_OPENING, _LETTER = 2.0, 2.6  # seconds
_CHEER = 0.3, 1.6
_TURNING, _READING = (0.1, 1.0), 1.3  # within a letter


class CipherShow(Finale):
    def __init__(
        self, screen: QWidget, exhibit: Exhibit, headline: Text, detail: Text, working: Working
    ) -> None:
        super().__init__(screen, exhibit.pace)
        self._exhibit, self.working = exhibit, working
        self.board = Board(self, headline, detail, working)
        self._turns = list(
            accumulate((s.key_position for s in working.steps), nearest_turn, initial=0.0)
        )
        self._length = _OPENING + _LETTER * (len(working.steps) - 1) + _READING + 0.3
        self._winner, self._cheers = "", False
        self._stage: tuple[int, bool] | None = None
        self._pause = Button(screen, "", self._pause_or_play)
        self.buttons.append(self._pause)
        self.timeline.advanced.connect(self._advance)
        self.timeline.finished.connect(self._offer)
        result = joined(*map(spoken, working.result))
        self.set_caption(joined(headline, detail, tr("The result is {text}.", text=result)))

    def honour(self, winner: str, cheers: bool) -> None:
        self._winner, self._cheers = winner, cheers

    def start(self, at: float = 0) -> None:
        self.timeline.play(self._length, at)
        self._offer()

    def _pause_or_play(self) -> None:
        if self.timeline.running:
            self.timeline.cancel()
            self._offer()
        elif self._exhibit.pace.reduced:
            index = self._stage[0] + 1 if self._stage else 0
            self._advance(_OPENING + _LETTER * (index % len(self.working.steps)) + _READING + 0.1)
        else:
            self.start(self.timeline.now if self.timeline.now < self._length else 0)

    def _offer(self) -> None:
        if self.timeline.running:
            self._pause.relabel(tr("Pause"), "pause")
        elif self._exhibit.pace.reduced:
            self._pause.relabel(tr("Next letter"), "forward-step")
        else:
            self._pause.relabel(tr("Watch"), "eye")

    def _advance(self, now: float) -> None:
        working, board = self.working, self.board
        board.wheel.crown(self._winner, through(now, _CHEER) * self._cheers)
        if now < _OPENING:
            extra = len(working.full_key) - len(working.key)
            board.reveal(
                len(working.key) + round(extra * through(now, (0.5, _OPENING - 0.4))), 0, -1
            )
            board.wheel.turn_to(0)
            self._explain(-1, False)
            return
        index = min(int((now - _OPENING) / _LETTER), len(working.steps) - 1)
        now -= _OPENING + index * _LETTER
        step, read = working.steps[index], now >= _READING
        turn = mix(self._turns[index], self._turns[index + 1], ease(through(now, _TURNING)))
        plain = step.position if working.direction > 0 else step.result_position
        board.wheel.turn_to(turn, plain if now >= _TURNING[1] else None, step.key_position)
        board.reveal(len(working.full_key), index + read, index)
        self._explain(index, read)

    def _explain(self, index: int, read: bool) -> None:
        if (index, read) == self._stage:
            return
        self._stage = index, read
        working = self.working
        if index >= 0:
            self.board.note.set_text(_working(working.steps[index], working.direction, read))
            self._exhibit.sounds.play("tile" if read else "tick")
        elif working.key != working.full_key:
            self.board.note.set_text(tr("The key repeats until it is as long as the word."))
        else:
            self.board.note.set_text(tr("Each letter has a number: A is 0, B is 1, and so on."))

    def arrange(self, box: Box) -> None:
        place(self.board, box)


def _working(step: Step, direction: int, read: bool) -> Text:
    sign = "+" if direction > 0 else "−"
    total = str(step.total).replace("-", "−")
    places = tr(
        "{letter} is {position}. The key {key} is {shift}.",
        letter=spoken(step.symbol),
        position=step.position,
        key=step.key_symbol,
        shift=step.key_position,
    )
    wrap: Text = tr("No need to go round.")
    if step.wraps:
        back = f"{total} {'−' if direction > 0 else '+'} {COUNT} = {step.result_position}"
        wrap = tr("Round the wheel: {sum}", sum=back)
    result = tr(
        "{position} is {letter}.", position=step.result_position, letter=spoken(step.result)
    )
    rest = (wrap, result) if read else (" ", " ")
    return joined(places, f"{step.position} {sign} {step.key_position} = {total}", *rest, by="\n")
