"""One of staff's word lists: what it holds, and adding to it by hand or from a file."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from desktop.play.exhibit import Exhibit
from desktop.staff.pick_file import PickFile
from desktop.staff.texts import TextScreen
from desktop.store.record import as_fields
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow
from desktop.ui.look import ORANGE
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.refusals import Refused
from desktop.ui.screen import Screen
from desktop.ui.stepper import Stepper
from desktop.ui.typeset import BODY, STRONG
from desktop.words.content import ALL
from desktop.words.rows import SUFFIXES
from desktop.words.vocabulary import word_filter
from desktop.words.word_lists import (
    MOST_WORDS,
    Kind,
    parse_words,
    read_words,
    stored_words,
    with_words,
)

TITLES = {
    Kind.SUGGESTED: tr("Suggested words"),
    Kind.BLOCKED: tr("Blocked words"),
    Kind.ALLOWED: tr("Allowed words"),
}
ICONS = {Kind.SUGGESTED: "lightbulb", Kind.BLOCKED: "ban", Kind.ALLOWED: "check"}
_PAGE = 20
_PREVIEWED = 40
_LONGEST_TYPED = 2000  # characters; the field cuts off a longer paste


class WordList(Screen):
    def __init__(self, exhibit: Exhibit, kind: Kind) -> None:
        super().__init__(TITLES[kind])
        self._exhibit, self._kind = exhibit, kind
        self._code, self._page = ALL, 0
        self._hint = Label(self)
        self._chips = [Button(self, "", partial(self._remove, index)) for index in range(_PAGE)]
        card = Card(self, self._hint, Flow(self, *self._chips, cell=320))
        if kind is Kind.SUGGESTED:
            card.insert(0, Narrow(self, self._language_stepper(), 640))
        self.set_body(Narrow(self, card, 1400))
        self._earlier = Button(self, tr("Earlier"), partial(self._turn, -1), "arrow-up")
        self._later = Button(self, tr("Later"), partial(self._turn, +1), "arrow-down")
        back = Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")
        self.set_buttons(
            Button(self, tr("Add a word"), self._ask, "plus", main=True),
            [back, Button(self, tr("Import"), self._pick, "file-import")],
            [self._earlier, self._later],
        )
        self._show()

    def _language_stepper(self) -> Stepper:
        names = {language.code: language.name for language in self._exhibit.languages_on_offer()}
        codes = [ALL, *names]

        def choose(at: int) -> None:
            self._code, self._page = codes[at], 0
            self._show()

        def name(at: int) -> Text:
            return names[codes[at]] if at else tr("All languages")

        return Stepper(self, tr("Language"), range(len(codes)), 0, choose, name)

    @property
    def _words(self) -> tuple[str, ...]:
        return stored_words(self._exhibit.settings, self._kind, self._code)

    def _show(self) -> None:
        pages = max(1, ceil(len(self._words) / _PAGE))
        self._page = min(self._page, pages - 1)
        self._shown = sorted(self._words)[self._page * _PAGE :][:_PAGE]
        for chip, word in zip(self._chips, self._shown, strict=False):
            chip.relabel(tr("Remove {word}", word=word), "xmark")
            chip.showing(word)
        for index, chip in enumerate(self._chips):
            chip.setVisible(index < len(self._shown))
        how = joined(_count(len(self._words)), tr("Click a word to remove it."), by="\n")
        self._hint.set_text(how if self._shown else tr("The list is empty."))
        self._earlier.setEnabled(self._page > 0)
        self._later.setEnabled(self._page < pages - 1)

    def _turn(self, by: int) -> None:
        self._page += by
        self._show()

    def _remove(self, index: int) -> None:
        self._store(word for word in self._words if word != self._shown[index])

    def _store(self, words: Iterable[str]) -> None:
        settings = with_words(self._exhibit.settings, self._kind, words, self._code)
        self._exhibit.save(**as_fields(settings))
        self._show()

    def _ask(self) -> None:
        def add(text: str) -> None:
            self._store((*self._words, *parse_words(text, self._kind)))

        hint = tr("Put commas between several words.")
        screen = TextScreen(self._exhibit, tr("Add a word"), hint, self._check_typed, add)
        screen.entry.field.setMaxLength(_LONGEST_TYPED + 1)
        self._exhibit.screens.push(screen)

    def _check_typed(self, text: str) -> str:
        if len(text) > _LONGEST_TYPED:
            raise Refused(tr("That is too long: at most %Ln character(s).", n=_LONGEST_TYPED))
        if not (words := parse_words(text, self._kind)):
            raise Refused(tr("A word needs at least one letter."))
        if unfit := self._unfit(words):
            raise Refused(never_suggested(unfit))
        with_words(self._exhibit.settings, self._kind, (*self._words, *words))  # is there room?
        return text

    def _unfit(self, words: list[str]) -> list[str]:
        if self._kind is not Kind.SUGGESTED:
            return []
        return word_filter(self._exhibit.settings).unfit_for_rack(words)

    def _pick(self) -> None:
        def read(file: Path) -> tuple[list[str], list[str]]:
            words = read_words(file, self._kind)
            return words, self._unfit(words)

        hint = tr("Choose a text, CSV or xlsx file.")
        picker = PickFile(self._exhibit, self.caption, hint, SUFFIXES, read, self._preview)
        self._exhibit.screens.push(picker)

    def _preview(self, found: tuple[list[str], list[str]]) -> None:
        words, unfit = found
        screens, screen = self._exhibit.screens, Screen(tr("Preview"))

        def take(*kept: str) -> None:
            self._store((*kept, *words))
            screens.pop()

        card = Card(screen, Label(screen, _count(len(words)), STRONG), Label(screen, some(words)))
        if unfit:
            card.add(Label(screen, never_suggested(unfit), BODY.coloured(ORANGE)))
        screen.set_body(Narrow(screen, card, 1200))
        add = Button(screen, tr("Add to the list"), partial(take, *self._words), "plus", main=True)
        add.setEnabled(len({*self._words, *words}) <= MOST_WORDS)
        screen.set_buttons(
            add,
            [Button(screen, tr("Back"), screens.pop, "arrow-left")],
            [Button(screen, tr("Replace the list"), take, "rotate")],
        )
        screens.replace(screen)


def some(words: Sequence[str]) -> str:
    return ", ".join(words[:_PREVIEWED]) + " …" * (len(words) > _PREVIEWED)


def _count(words: int) -> Text:
    return tr("%Ln word(s)", n=words)


def never_suggested(words: list[str]) -> Text:
    return tr(
        "Never suggested, since they or their first letters are rude: {words}", words=some(words)
    )
