"""Three dice, each picked from the eleven there are."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.games.table.render import draw_die
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Key
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GROUND, LINE, PANEL, TEAL
from desktop.ui.panel import Label, Panel, place, place_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import STRONG
from engine.dice.settings import SIDE_COUNTS, Sides


class DicePicker(Panel):
    changed = Signal()

    def __init__(self, parent: QWidget, sides: Sides) -> None:
        super().__init__(parent)
        self._names = [Label(self, tr("Die {number}", number=n), STRONG) for n in (1, 2, 3)]
        self.rows = [
            [
                _Die(self, name.caption, count, partial(self._pick, row, count))
                for count in SIDE_COUNTS
            ]
            for row, name in enumerate(self._names)
        ]
        self.set_sides(sides)

    def set_sides(self, sides: Sides) -> None:
        self.sides = sides
        for name, row, chosen in zip(self._names, self.rows, sides, strict=True):
            name.set_text(row[SIDE_COUNTS.index(chosen)].caption)
            for die in row:
                die.set_on(die.sides == chosen)
        self.changed.emit()

    def _pick(self, row: int, count: int) -> None:
        first, second, third = (count if at == row else old for at, old in enumerate(self.sides))
        self.set_sides((first, second, third))

    def arrange(self, box: Box) -> None:
        tall = self.look.portrait
        strips = box.centred(1800, 1200 if tall else 640).rows(FILL, FILL, FILL, gap=8)
        for name, row, strip in zip(self._names, self.rows, strips, strict=True):
            label, dice = strip.rows(48, FILL)
            place(name, label)
            place_all(row, dice.flow(len(row), 6 if tall else len(row)))


class _Die(Key):
    def __init__(self, parent: QWidget, name: Text, sides: int, action: Action) -> None:
        super().__init__(parent, joined(name, tr("%Ln side(s)", n=sides), by=": "), action)
        self.sides = sides

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        if self.isChecked():
            canvas.panel(box, "#7A3626", CREAM, self.radius, 5)
        else:
            canvas.panel(box, PANEL if self.isDown() else GROUND, LINE, self.radius, 1.5)
        canvas.cached(f"die {self.sides}", box.inset(5).fitted(), self._draw)
        if self.isChecked():
            canvas.icon("circle-check", Box(box.right - 36, box.y + 9, 26, 26), TEAL)

    def _draw(self, canvas: Canvas, box: Box) -> None:
        draw_die(canvas, box, self.sides, self.sides)
