"""The workshop's front: three levels of code to break, and what else the wheel can do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.rings import HUB, disc_in, draw_wheel, ring
from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.banana import Banana
from desktop.shell.workshop.bars_dial import draw_bars, draw_outlines
from desktop.shell.workshop.dial import COLOURS, draw_reading
from desktop.shell.workshop.message import LockWizard, MessageWizard
from desktop.shell.workshop.puzzle_screen import LEVEL_NAMES, RiddlePuzzle
from desktop.shell.workshop.riddles import Deck, Level, load_book
from desktop.shell.workshop.round_dials import draw_knob
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas, Drawing
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Row
from desktop.ui.look import GOLD, GROUND, LINE, PANEL
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import HEADING, measure
from engine.cipher import cipher, decipher

_LEAST_PICTURE, _STARS = 170, 44
_SPELLINGS = {
    "pinyin": tr("The cipher stays in A to Z, so answers are in pinyin, without tones."),
    "transliteration": tr("The cipher stays in A to Z, so answers are spelt in those letters."),
}


class Workshop(Screen):
    activity = "workshop"

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Cipher workshop"))
        self._exhibit, self._deck, push = exhibit, Deck(exhibit.chance), exhibit.screens.push
        levels = [_LevelButton(self, level, partial(self._open, level)) for level in Level]
        self.spelling = Label(self)
        self._notice = Card(self, self.spelling)
        self._notice.margin = 16, 6
        others = Flow(
            self,
            Button(self, tr("Lock a message for a friend"), self._lock, "user-group"),
            Button(self, tr("Encipher a message"), partial(self._shift, True), "lock"),
            Button(self, tr("Decipher a message"), partial(self._shift, False), "lock-open"),
            cell=610,
        )
        self.set_body(Row(self, *levels, gap=8, stacks=True), self._notice, others)
        how = Button(
            self.bar,
            tr("How it works"),
            lambda: push(Banana(exhibit, self._leave_lesson)),
            "circle-question",
        )
        first = partial(self._open, Level.WHEEL)
        self.set_buttons(
            Button(self.bar, tr("Break the code"), first, "key", main=True),
            [Button(self.bar, tr("Back"), exhibit.screens.pop, "arrow-left")],
            [how],
        )
        exhibit.changed.connect(self._note_spelling)
        self._note_spelling()

    def _note_spelling(self) -> None:
        note = _SPELLINGS.get(load_book(self._exhibit.language().code).spelling, "")
        self.spelling.set_text(note)
        self._notice.setVisible(bool(note))

    def _open(self, level: Level) -> None:
        self._exhibit.screens.push(RiddlePuzzle(self._exhibit, level, self._deck))

    def _leave_lesson(self) -> None:
        self._exhibit.screens.replace(RiddlePuzzle(self._exhibit, Level.DIALS, self._deck))

    def _lock(self) -> None:
        self._exhibit.screens.push(LockWizard(self._exhibit))

    def _shift(self, forwards: bool) -> None:
        self._exhibit.screens.push(MessageWizard(self._exhibit, cipher if forwards else decipher))


class _LevelButton(Button):
    radius: float = 28
    grows = True

    def __init__(self, parent: QWidget, level: Level, action: Callable[[], object]) -> None:
        name = tr("Level {level}: {name}", level=level.value, name=LEVEL_NAMES[level])
        super().__init__(parent, name, action)
        self._level = level
        self.showing(LEVEL_NAMES[level])

    def needs(self, width: float) -> tuple[float, float]:
        name = measure(self.face, HEADING, self.look, width - 2 * _STARS)
        return name.width + 2 * _STARS, name.height + _STARS + _LEAST_PICTURE

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL if self.isDown() else GROUND, LINE, self.radius)
        name = measure(self.face, HEADING, self.look, self.width() / self.look.scale - 2 * _STARS)
        picture, words, stars = box.inset(20, 14).rows(FILL, name.height + 8, _STARS)
        canvas.cached(f"level {self._level}", picture, _PICTURES[self._level])
        canvas.write(name, words, HEADING)
        for star in stars.cells(self._level, _STARS):
            canvas.icon("star", star.centred(h=32), GOLD)


def _draw_one_wheel(canvas: Canvas, box: Box) -> None:
    draw_wheel(canvas, box, 10, 4)
    canvas.art("horse", ring(disc_in(box), HUB * 0.8))


def _draw_three_dials(canvas: Canvas, box: Box) -> None:
    cells = box.cells(3, box.h) if box.w > 1.6 * box.h else box.fitted(0.95).flow(3, 2, gap=4)
    for index, (cell, turn) in enumerate(zip(cells, (18, 20, 13), strict=True)):
        draw_knob(canvas, cell, index, turn)
        draw_reading(canvas, ring(disc_in(cell), 0.48), index, turn)


def _draw_sliding_bars(canvas: Canvas, box: Box) -> None:
    heights = 0.6, 0.15, 0.25, 0.35, 1, 0.2, 0.15, 0.45, 0.65
    rows = box.centred(520, 460).inset(8).grid(1, 3, gap=box.h / 20)
    for row, colour, turn in zip(rows, COLOURS, (0, 0, 2.3), strict=True):
        draw_outlines(canvas, row, heights)
        draw_bars(canvas, row, [height * 0.9 for height in heights], turn, colour)


_PICTURES: dict[Level, Drawing] = {
    Level.WHEEL: _draw_one_wheel,
    Level.DIALS: _draw_three_dials,
    Level.BARS: _draw_sliding_bars,
}
