"""The story behind the games, and the history that is kept apart from it."""

from desktop.play.exhibit import Exhibit
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.look import TEAL
from desktop.ui.panel import Label, Picture, place_all
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, HEADING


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
        self._parts = (
            Picture(self, tr("Cloud people playing dice"), _draw_scene),
            Label(self, story, BODY.sized(32)),
            Label(self, tr("What is true"), HEADING.coloured(TEAL)),
            Label(self, history),
        )
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def arrange_body(self, box: Box) -> None:
        if self.look.portrait:
            picture, story, self._truth = box.inset(20).rows(FILL, 560, 310, gap=10)
        else:
            top, self._truth = box.centred(1700).inset(0, 10).rows(FILL, 210, gap=10)
            picture, story = top.columns(FILL, top.w * 0.56, gap=30)
        self._truth = self._truth.centred(1200)
        place_all(self._parts, (picture, story, *self._truth.inset(20, 8).rows(58, FILL)))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(self._truth)


def _draw_scene(canvas: Canvas, box: Box) -> None:
    canvas.art("legend", box.fitted(1.5))
