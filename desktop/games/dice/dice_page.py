"""The wizard page on which dice are picked, with a forecast of the game's length."""

from PySide6.QtCore import Signal

from desktop.games.dice.screen import calculate_odds
from desktop.games.table.picker import DicePicker
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.layout import Card, Narrow
from desktop.ui.look import ORANGE
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, tr
from desktop.ui.refusals import CAUSES
from desktop.ui.stepper import Stepper
from desktop.ui.typeset import BODY, STRONG
from desktop.ui.wizard import Page
from engine.dice.settings import SIDE_COUNTS, WORD_LENGTHS, Sides, format_sides, parse_sides
from engine.errors import InputError

_ROUND_SECONDS = 3.3  # on Auto, with the rest between rounds


class DicePage(Page):
    """Given `letters`, it asks for the word's length too."""

    foreseen = Signal(object)

    def __init__(self, exhibit: Exhibit, sides: Sides, letters: int | None = None) -> None:
        super().__init__(tr("Pick three dice"), self._surprise)
        self._exhibit, self._letters = exhibit, letters or 3
        self.picker = DicePicker(self, sides)
        self._length = None
        if letters:
            self._length = Stepper(
                self, tr("Word"), WORD_LENGTHS, letters, self.set_letters, _letters
            )
        self.verdict = Label(self)
        length = [Narrow(self, self._length, 480)] if self._length else []
        self.set_body(
            Narrow(self, self.picker, 1500), *length, Narrow(self, Card(self, self.verdict), 1500)
        )
        self._forecasts = Job(self, self._show_forecast)
        self.picker.changed.connect(self._check)
        self._check()

    @property
    def setup(self) -> Setup:
        return Setup("dice", self.picker.sides, self._letters)

    def set_letters(self, letters: int) -> None:
        self._letters = letters
        self._check()

    def isComplete(self) -> bool:
        return self._playable

    def _surprise(self) -> None:
        first, second, third = self._exhibit.chance.sample(SIDE_COUNTS, 3)
        self.picker.set_sides((first, second, third))

    def _check(self) -> None:
        sides, letters = self.picker.sides, self._letters
        try:
            parse_sides(format_sides(sides))
        except InputError as error:
            self._playable = False
            self._forecasts.cancel()
            self.verdict.set_text(CAUSES[error.reason], STRONG.coloured(ORANGE))
            announce(self, self.verdict.caption)
        else:
            self._playable = True
            self._forecasts.run(lambda _: _forecast(sides, letters))
        self.answered.emit()

    def _show_forecast(self, text: Text) -> None:
        self.verdict.set_text(text, BODY)
        self.foreseen.emit(text)


def _letters(count: int) -> Text:
    return tr("%Ln letter(s)", n=count)


def _forecast(sides: Sides, letters: int) -> Text:
    rounds = round(calculate_odds(sides, letters).mean_rounds)
    seconds = rounds * _ROUND_SECONDS
    if seconds < 20:
        time = tr("a few seconds")
    elif seconds < 45:
        time = tr("half a minute")
    else:
        time = tr("%Ln minute(s)", n=round(seconds / 60))
    length = tr("%Ln round(s)", n=rounds)
    return tr(
        "With {letters}: about {rounds}, {time}.",
        letters=_letters(letters),
        rounds=length,
        time=time,
    )
