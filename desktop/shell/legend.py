"""The story behind the games, and the history that is kept apart from it."""

from desktop.play.exhibit import Exhibit
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Card, Row
from desktop.ui.look import TEAL
from desktop.ui.panel import Label, Picture
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import HEADING


class Legend(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("The legend"))
        story = tr(
            "They say that the iCumulus lived on the clouds and rode horses made of wind.\n\n"
            "On still nights they threw bone dice for letters. The loser’s word was hidden in a "
            "cipher, so that no storm could read it.\n\n"
            "The bravest walked through the sky temple, where a monster or a treasure might wait "
            "behind any door."
        )
        history = tr(
            "The cloud people are made up, but the cipher is real. Giovan Battista Bellaso "
            "described it in 1553. It was later named after Blaise de Vigenère."
        )
        scene = Picture(self, tr("Cloud people playing dice"), _draw_scene)
        truth = Card(
            self, Label(self, tr("What is true"), HEADING.coloured(TEAL)), Label(self, history)
        )
        top = Row(self, scene, Card(self, Label(self, story)), shares=(4, 5), stacks=True)
        self.set_body(top, truth)
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))


def _draw_scene(canvas: Canvas, box: Box) -> None:
    canvas.art("legend", box.fitted(1.5))
