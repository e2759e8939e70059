"""Three dice, each of which can be given fewer or more sides."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.games.table.render import draw_die
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.label import Picture
from desktop.ui.layout import Card, Row
from desktop.ui.phrases import tr
from desktop.ui.stepper import Stepper
from engine.dice.settings import SIDE_COUNTS, Sides


class DicePicker(Row):
    changed = Signal()

    def __init__(self, parent: QWidget, sides: Sides, allowed: range = SIDE_COUNTS) -> None:
        super().__init__(parent, stacks=True)
        self._steppers: list[Stepper] = []
        for index, count in enumerate(sides):
            name = tr("Die {number}", number=index + 1)
            stepper = Stepper(
                self, name, allowed, count, self._show, lambda n: tr("%Ln side(s)", n=n)
            )
            self._steppers.append(stepper)
            self.add(Card(self, Picture(self, name, partial(_draw, stepper), least=150), stepper))

    @property
    def sides(self) -> Sides:
        first, second, third = (stepper.value for stepper in self._steppers)
        return first, second, third

    def set_sides(self, sides: Sides) -> None:
        for stepper, count in zip(self._steppers, sides, strict=True):
            stepper.set_value(count)
        self._show()

    def _show(self, _: int = 0) -> None:
        self.update()
        self.changed.emit()


def _draw(stepper: Stepper, canvas: Canvas, box: Box) -> None:
    draw_die(canvas, box.centred(340, 340).fitted(), stepper.value, stepper.value)
