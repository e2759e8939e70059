"""The three things to do with the cipher."""

from desktop.play.cipher.wheel import draw_wheel
from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.crack import Crack
from desktop.shell.workshop.message import MessageWizard
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.panel import Label, Picture, place, place_all
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY
from engine.cipher import cipher, decipher


class Workshop(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Cipher workshop"))
        push = exhibit.screens.push
        self._wheel = Picture(self, tr("Cipher wheel"), _draw_example)
        idea = tr(
            "A key turns the wheel, and each letter becomes another. "
            "Only the same key turns it back."
        )
        self._parts = (
            Label(self, idea, BODY.sized(34)),
            Button(
                self, tr("Encipher a message"), lambda: push(MessageWizard(exhibit, cipher)), "lock"
            ),
            Button(
                self,
                tr("Decipher a message"),
                lambda: push(MessageWizard(exhibit, decipher)),
                "lock-open",
            ),
        )
        crack = Button(self, tr("Crack the code"), lambda: push(Crack(exhibit)), "key", main=True)
        self.set_buttons(crack, [Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")])

    def arrange_body(self, box: Box) -> None:
        box = box.centred(1440).inset(0, 16)
        wheel, rest = box.rows(FILL, 540) if self.look.portrait else box.columns(FILL, FILL, gap=30)
        place(self._wheel, wheel.inset(10))
        place_all(self._parts, rest.centred(660, 500).rows(FILL, 110, 110, gap=14))


def _draw_example(canvas: Canvas, box: Box) -> None:
    draw_wheel(canvas, box, 3, 7, 3)
