"""All eight choices, each with the chance to win that it gives."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.hands import draw_sign
from desktop.games.bullseye.line import draw_numeral
from desktop.games.bullseye.wording import choice_name
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, MUTED, PANEL
from desktop.ui.panel import Panel, place_all
from desktop.ui.phrases import joined, percent, tr
from desktop.ui.typeset import STRONG, measure
from engine.analysis import TOLERANCE
from engine.bullseye.table import CHOICES, Choice, Dice


class Hint(Panel):
    chosen = Signal(object)
    """A Choice, whose dice are to be picked up."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.options = [_Option(self, each, partial(self.chosen.emit, each)) for each in CHOICES]
        self.hide()

    def offer(self, dice: Dice, values: Mapping[Choice, float], colour: str) -> None:
        for option in self.options:
            option.weigh(dice, values[option.choice], max(values.values()), colour)
        ranked = sorted(self.options, key=lambda option: -option.value)
        self.set_caption(joined(tr("Your chance to win"), *(o.caption for o in ranked), by=". "))
        self.show()

    def mark(self, picked: Choice) -> None:
        for option in self.options:
            option.set_on(option.choice == picked)

    def arrange(self, box: Box) -> None:
        across = 4 if box.w > box.h * 1.5 else 2
        place_all(self.options, box.inset(8).flow(len(self.options), across))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, GROUND, GOLD, 28, 3)


class _Option(Button):
    radius: float = 20

    def __init__(self, parent: QWidget, choice: Choice, action: Action) -> None:
        super().__init__(parent, "", action)
        self.choice, self.value, self.is_best = choice, 0.0, False

    def weigh(self, dice: Dice, value: float, best: float, colour: str) -> None:
        self._dice, self._colour = dice, colour
        self.value, self.is_best = value, value >= best - TOLERANCE
        self.relabel(joined(choice_name(dice, self.choice), percent(value), by=": "))
        self.showing(percent(value))

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        edge = CREAM if self.isChecked() else GOLD if self.is_best else LINE
        canvas.panel(box, PANEL, edge, self.radius, 1.5 if edge == LINE else 6)
        text = measure(self.face, STRONG, self.look, box.w - 12)
        dice, words, bar = box.inset(12, 10).rows(FILL, text.height, 12, gap=2)
        for at, cell in enumerate(dice.cells(len(self._dice), min(dice.h, 70), gap=6)):
            if at in self.choice:
                draw_sign(canvas, cell.fitted(), "rotate", self._colour)
            else:
                canvas.fill(cell.fitted(), CREAM, cell.w * 0.18)
                draw_numeral(canvas, self._dice[at], cell.fitted(), INK)
        colour = GOLD if self.is_best else CREAM
        canvas.write(text, words, STRONG.coloured(colour))
        canvas.fill(bar, GROUND, ROUND)
        canvas.fill(bar._replace(w=bar.w * self.value), GOLD if self.is_best else MUTED, ROUND)
        if self.is_best:
            canvas.icon("star", Box(words.x, words.cy - 18, 36, 36), GOLD)
