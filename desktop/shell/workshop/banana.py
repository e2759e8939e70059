"""BANANA under one key letter and then under three: why a longer key hides more."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.tile_lines import Tile, TileLines
from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.dial import COLOURS
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Card, Row
from desktop.ui.look import CREAM
from desktop.ui.motion import Timeline
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import HEADING
from engine.cipher import cipher

_WORD, _WATCHED = "BANANA", "A"
_LETTER_SECONDS = 0.35


class _Example(Card):
    def __init__(self, parent: QWidget, key: str, title: Text, lesson: Text) -> None:
        super().__init__(parent, gap=16)
        self._working = cipher(_WORD, key)
        self.tiles = TileLines(self, (tr("Word"), tr("Key"), tr("Secret")), len(_WORD))
        self.lesson = Label(self, lesson, lines=3)
        self.add(Label(self, title, HEADING), self.tiles, self.lesson)
        self.present(0)

    def present(self, now: float) -> None:
        """The watched letter's columns are bright, so that their fate can be followed."""
        working, done = self._working, now / _LETTER_SECONDS
        word, key, secret = [], [], []
        for index, step in enumerate(working.steps):
            colour, dark = COLOURS[index % len(working.key)], step.symbol != _WATCHED
            word.append(Tile(step.symbol, CREAM, dark=dark))
            key.append(Tile(step.key_symbol, colour, dark=True))
            secret.append(Tile(step.result.upper() if index < done else "", colour, dark=dark))
        self.tiles.present(word, key, secret)


class Banana(Screen):
    def __init__(self, exhibit: Exhibit, go_on: Callable[[], object]) -> None:
        super().__init__(tr("How the cipher works"))
        weak = tr("Every A becomes the same letter. That pattern gives the word away.")
        strong = tr("Now each A becomes a different letter. This is the Vigenère cipher.")
        self.one = _Example(self, "K", tr("One key letter"), weak)
        self.three = _Example(self, "KEY", tr("Three key letters"), strong)
        self.three.hide()
        self.set_body(Row(self, self.one, self.three, gap=24, stacks=True, is_prose=True))
        self._back = Button(self.bar, tr("Back"), exhibit.screens.pop, "arrow-left")
        self._go_on = go_on
        self._timeline = Timeline(self, exhibit.pace)
        self._timeline.advanced.connect(self._advance)
        self._offer(tr("Now three letters"), self._show_three)

    def _offer(self, text: Text, action: Callable[[], object]) -> None:
        self.set_buttons(Button(self.bar, text, action, "arrow-right", main=True), [self._back])
        self._timeline.play(len(_WORD) * _LETTER_SECONDS)

    def _advance(self, now: float) -> None:
        (self.one if self.three.isHidden() else self.three).present(now)

    def _show_three(self) -> None:
        self._timeline.finish()
        self.three.show()
        self._offer(tr("Break the code"), self._go_on)
        self.take_focus()
        announce(self, self.three.lesson.caption)
