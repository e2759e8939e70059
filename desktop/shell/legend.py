"""The story behind the games, and the history that is kept apart from it."""

from desktop.play.exhibit import Exhibit
from desktop.shell.museum import MuseumCard
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.label import Label, Picture
from desktop.ui.layout import Card, Row
from desktop.ui.look import TEAL
from desktop.ui.phrases import Phrase, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import HEADING


class Legend(Screen):
    activity = "about"

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("The legend"))
        built_in = tr(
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
        story = Phrase(lambda: exhibit.content.legend or str(built_in))
        scene = Picture(self, tr("Cloud people playing dice"), _draw_scene)
        truth = Card(
            self, Label(self, tr("What is true"), HEADING.coloured(TEAL)), Label(self, history)
        )
        wall, legend = MuseumCard(self, exhibit, "wall_text"), Card(self, Label(self, story))
        first, second = (wall, legend) if exhibit.content.wall_text else (legend, wall)
        self.set_body(Row(self, scene, first, shares=(4, 5), stacks=True), second, truth)
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))


def _draw_scene(canvas: Canvas, box: Box) -> None:
    canvas.art("legend", box.fitted(1.5))
