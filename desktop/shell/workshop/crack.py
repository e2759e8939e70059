"""A secret word and its key, for the visitor to crack by turning the wheel."""

from desktop.play.cipher.board import Board, spoken
from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.cipher.wheel import COUNT, nearest_turn
from desktop.play.exhibit import Exhibit
from desktop.ui.box import Box
from desktop.ui.button import Button, Key
from desktop.ui.canvas import ROUND
from desktop.ui.motion import Timeline, ease_out, mix
from desktop.ui.panel import announce, place
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen, edge_to_edge
from engine.cipher import ALPHABET, Step, cipher, decipher

_TURN_SECONDS, _CHEER_SECONDS = 0.3, 1.3


class Crack(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__()
        self._exhibit = exhibit
        word, key = friendly_pair(exhibit, 4)
        self.working = decipher(cipher(word, key).result, key)
        self.set_caption(tr("Crack the code"))
        how = tr("Each key letter in turn must stand at the top of the wheel.")
        self.board = Board(self, self.caption, how, self.working)
        self.board.wheel.picked.connect(self._pick)
        self.solved = self.turn = 0
        self._from, self._hinting = 0.0, False
        self._timeline = Timeline(self, exhibit.pace)
        self._timeline.advanced.connect(self._advance)
        self._cheer = Timeline(self, exhibit.pace)
        self._cheer.advanced.connect(self._celebrate)
        self._turners = [
            Key(self, tr("Turn left"), lambda: self._turn_to(self.turn + 1), "rotate-left"),
            Key(self, tr("Turn right"), lambda: self._turn_to(self.turn - 1), "rotate-right"),
        ]
        for turner in self._turners:
            turner.radius, turner.text_size = ROUND, Button.text_size
        self._back = Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")
        self._try = Button(self, "", self._attempt, main=True)
        self.set_buttons(self._try, [self._back], self._turners)
        self._turn_to(0)

    @property
    def _step(self) -> Step:
        return self.working.steps[self.solved]

    def _pick(self, position: int) -> None:
        if self.solved < len(self.working.steps):
            self._turn_to(round(nearest_turn(self.turn, position)))
            self._exhibit.sounds.play("tick")

    def _turn_to(self, turn: int) -> None:
        self._from, self.turn = self.board.wheel.state[0], turn
        self.board.reveal(len(self.working.full_key), self.solved, self.solved)
        reading = spoken(ALPHABET[(self._step.position - turn) % COUNT])
        self._try.relabel(tr("Try {letter}", letter=reading), "check")
        self._say(self._advice())
        self._timeline.play(_TURN_SECONDS)

    def _advice(self) -> Text:
        step = self._step
        key, secret = spoken(step.key_symbol), spoken(step.symbol)
        away = round(nearest_turn(self.turn, step.key_position)) - self.turn
        if not self._hinting:
            return tr(
                "Click the key letter {key} on the pale ring.\n"
                "Then read the letter outside {secret}.",
                key=key,
                secret=secret,
            )
        if away > 0:
            return tr("Not yet! Click the gold {key},\nor turn left %Ln time(s).", n=away, key=key)
        if away < 0:
            return tr(
                "Not yet! Click the gold {key},\nor turn right %Ln time(s).", n=-away, key=key
            )
        return tr("That’s it! Now try the letter outside {secret}.", secret=secret)

    def _advance(self, now: float) -> None:
        turn = mix(self._from, self.turn, ease_out(now / _TURN_SECONDS))
        key = self._step.key_position if self._hinting else None
        self.board.wheel.turn_to(turn, self._step.position - turn, key)

    def _attempt(self) -> None:
        self._timeline.finish()
        self._hinting = self.turn % COUNT != self._step.key_position
        if not self._hinting:
            self.solved += 1
            self._exhibit.sounds.play("tile")
        if self.solved < len(self.working.steps):
            self._turn_to(self.turn)
            return
        self.board.reveal(self.solved, self.solved, -1)
        self._say(tr("You cracked it!\nThe word is {word}.", word=self.working.result.upper()))
        self._exhibit.sounds.play("win")
        self._cheer.play(_CHEER_SECONDS)
        self.set_buttons(
            Button(self, tr("Another word"), self._again, "play", main=True), [self._back]
        )
        self.take_focus()

    def _celebrate(self, now: float) -> None:
        self.board.wheel.crown("bust-visitor", now / _CHEER_SECONDS)

    def _again(self) -> None:
        self._exhibit.screens.replace(Crack(self._exhibit))

    def _say(self, text: Text) -> None:
        self.board.note.set_text(text)
        announce(self, text)

    def arrange_body(self, box: Box) -> None:
        place(self.board, edge_to_edge(box))
