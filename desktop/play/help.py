"""How to play, in four pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.play.exhibit import Exhibit
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas, Drawing
from desktop.ui.panel import Label, Picture, place_all
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY


class Lesson(NamedTuple):
    text: Text
    draw: Drawing


class Help(Screen):
    def __init__(self, exhibit: Exhibit, lessons: Sequence[Lesson]) -> None:
        super().__init__(tr("How to play"))
        self._lessons = [
            (Picture(self, lesson.text, lesson.draw), Label(self, lesson.text, BODY.sized(32)))
            for lesson in lessons
        ]
        self.set_buttons(Button(self, tr("Got it"), exhibit.screens.pop, "check", main=True))

    def arrange_body(self, box: Box) -> None:
        across, down = (1, 4) if self.look.portrait else (2, 2)
        self._cards = box.centred(1700).inset(6, 12).grid(across, down, gap=20)
        for widgets, card in zip(self._lessons, self._cards, strict=True):
            place_all(widgets, card.inset(18, 12).rows(FILL, 124))

    def paint(self, canvas: Canvas, box: Box) -> None:
        for card in self._cards:
            canvas.panel(card)
