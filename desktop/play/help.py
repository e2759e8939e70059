"""How to play, in four pictures."""

from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

from desktop.play.exhibit import Exhibit
from desktop.ui.button import Button
from desktop.ui.canvas import Drawing
from desktop.ui.label import Label, Picture
from desktop.ui.layout import Card, Column, Narrow, Row
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen


class Lesson(NamedTuple):
    text: Text
    draw: Drawing


class Help(Screen):
    def __init__(self, exhibit: Exhibit, lessons: Sequence[Lesson]) -> None:
        super().__init__(tr("How to play"))
        cards = [
            Card(self, Picture(self, text, draw, least=170), Label(self, text, lines=2), gap=8)
            for text, draw in lessons
        ]
        rows = (Row(self, *pair, stacks=True) for pair in batched(cards, 2, strict=False))
        self.set_body(Narrow(self, Column(self, *rows, gap=16), 1700))
        self.set_buttons(Button(self, tr("Got it"), exhibit.screens.pop, "check", main=True))
