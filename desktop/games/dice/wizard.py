"""Sets up a dice game: name, seed, dice, word, key and a summary."""

from collections.abc import Callable
from typing import Any

from desktop.games.dice.dice_page import DicePage
from desktop.games.dice.poster import draw_throw
from desktop.games.dice.screen import DiceScreen
from desktop.games.table.pages import name_page, word_page
from desktop.play.cipher.key_page import key_page
from desktop.play.exhibit import Exhibit
from desktop.play.seed_page import seed_page
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.label import Label, Picture
from desktop.ui.layout import Card, Column, Narrow, Row
from desktop.ui.look import MUTED, TEAL
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import BODY, LEFT, RIGHT, STRONG
from desktop.ui.wizard import EntryPage, Page, WizardScreen
from engine.dice.settings import (
    SAMPLE,
    WORD_LENGTHS,
    DiceSettings,
    format_sides,
    parse_word,
)

_WORD_RULE = tr("1 to 7 letters. Whoever spells it loses.")


class DiceWizard(WizardScreen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit = exhibit
        self.name = name_page(exhibit, tr("What is your name?"))
        self.seed = seed_page(exhibit)
        self.dice = DicePage(exhibit, (6, 6, 6))
        self.word = word_page(exhibit, _WORD_RULE, parse_word, WORD_LENGTHS)
        self.key = key_page(exhibit, lambda: self.word.entry.value or "")
        self.summary = _Summary(self.settings)
        self.dice.foreseen.connect(self._show_forecast)
        self.word.answered.connect(self._foresee)
        pages = self.name, self.seed, self.dice, self.word, self.key, self.summary
        self.begin(pages, Button(self, tr("Sample game"), self._load_sample, "book-open"))

    def settings(self) -> DiceSettings:
        sides = self.dice.picker.sides
        return DiceSettings(
            self.name.value, self.seed.value, sides, self.word.value, self.key.value
        )

    def finish(self) -> None:
        self._exhibit.screens.replace(DiceScreen(self._exhibit, self.settings()))

    def _load_sample(self) -> None:
        self.dice.picker.set_sides(SAMPLE.sides)
        answers = SAMPLE.name, str(SAMPLE.seed), SAMPLE.word, SAMPLE.key
        pages: list[EntryPage[Any]] = [self.name, self.seed, self.word, self.key]
        for page, text in zip(pages, answers, strict=True):
            page.entry.field.setText(text)
            page.enter()
        self.turn_to(self.summary)

    def _foresee(self) -> None:
        if word := self.word.entry.value:
            self.dice.set_letters(len(word))

    def _show_forecast(self, text: Text) -> None:
        self.summary.forecast.set_text(text)
        self.word.entry.set_hint(
            joined(_WORD_RULE, text if self.word.isComplete() else "", by="\n")
        )


class _Summary(Page):
    def __init__(self, settings: Callable[[], DiceSettings]) -> None:
        super().__init__(tr("All set"))
        self._settings, self._sides = settings, SAMPLE.sides
        names = tr("Name"), tr("Seed"), tr("Dice"), tr("Word"), tr("Key")
        self.values = [Label(self, "", STRONG.sized(38).aligned(LEFT)) for _ in names]
        facts = (
            Row(self, Label(self, name, BODY.coloured(MUTED).aligned(RIGHT)), value, shares=(2, 3))
            for name, value in zip(names, self.values, strict=True)
        )
        self._dice = Picture(self, tr("Dice"), self._draw_dice)
        self.forecast = Label(self, "", STRONG.coloured(TEAL))
        self.note = Label(self, tr("The sample game is the example from the original rules."))
        top = Row(self, self._dice, Column(self, *facts, gap=4), stacks=True)
        self.set_body(Narrow(self, Card(self, top, self.forecast, self.note), 1380))

    def enter(self) -> None:
        chosen = self._settings()
        self._sides = chosen.sides
        texts = (
            chosen.name,
            str(chosen.seed),
            format_sides(chosen.sides, " × "),
            chosen.word,
            chosen.key,
        )
        for label, text in zip(self.values, texts, strict=True):
            label.set_text(text)
        self.note.setVisible(chosen == SAMPLE)
        self._dice.update()

    def _draw_dice(self, canvas: Canvas, box: Box) -> None:
        draw_throw(canvas, box.centred(600), self._sides, self._sides, TEAL)
