"""Editing the exhibit's own texts and word lists. Each is a field of the settings, by name."""

import unicodedata
from collections.abc import Callable
from functools import partial

from desktop.play.exhibit import Exhibit
from desktop.staff.entry_screen import EntryScreen
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.keyboard import Keyboard
from desktop.ui.panel import Label, place, place_all
from desktop.ui.phrases import Text, tr
from desktop.ui.refusals import Refused
from desktop.ui.screen import Screen

_PAGE = 18


def tidy(longest: int, text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > longest:
        raise Refused(tr("That is too long: at most %Ln character(s).", n=longest))
    return text


class TextScreen(EntryScreen):
    def __init__(
        self,
        exhibit: Exhibit,
        title: Text,
        hint: Text,
        parse: Callable[[str], str],
        save: Callable[[str], object],
        text: str = "",
    ) -> None:
        keys = partial(Keyboard, language=exhibit.language, space=True, marks=".,!?:'-1234567890")
        super().__init__(title, hint, parse, keys, exhibit.screens.pop)
        self._exhibit, self._save = exhibit, save
        self.entry.field.setText(text)

    def accept(self, value: str) -> None:
        self._save(value)
        self._exhibit.screens.pop()


def edit_text(exhibit: Exhibit, title: Text, field: str, longest: int) -> None:
    def save(text: str) -> None:
        exhibit.save(**{field: text})

    hint, text = tr("Leave it empty for the built-in text."), getattr(exhibit.settings, field)
    exhibit.screens.push(TextScreen(exhibit, title, hint, partial(tidy, longest), save, text))


class WordList(Screen):
    def __init__(
        self, exhibit: Exhibit, title: Text, field: str, parse: Callable[[str], str]
    ) -> None:
        super().__init__(title)
        self._exhibit, self._field, self._parse = exhibit, field, parse
        self._page = 0
        self._hint = Label(self)
        self._chips = [Button(self, "", partial(self._remove, index)) for index in range(_PAGE)]
        back = Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")
        self._more = Button(self, tr("Next page"), self._turn, "arrow-right")
        self.set_buttons(
            Button(self, tr("Add a word"), self._ask, "plus", main=True), [back], [self._more]
        )
        self._show()

    @property
    def _words(self) -> tuple[str, ...]:
        return tuple(getattr(self._exhibit.settings, self._field))

    def _show(self) -> None:
        words = self._words
        self._page %= max(1, -(-len(words) // _PAGE))
        shown = words[self._page * _PAGE :]
        for index, chip in enumerate(self._chips):
            chip.setVisible(index < len(shown))
            if index < len(shown):
                chip.relabel(tr("Remove {word}", word=shown[index]), "xmark")
                chip.showing(shown[index])
        self._hint.set_text(tr("Click a word to remove it.") if words else tr("The list is empty."))
        self._more.setEnabled(len(words) > _PAGE)

    def _turn(self) -> None:
        self._page += 1
        self._show()

    def _ask(self) -> None:
        self._exhibit.screens.push(
            TextScreen(self._exhibit, tr("Add a word"), self.caption, self._parse, self._add)
        )

    def _add(self, word: str) -> None:
        if word:
            self._store(tuple(sorted({*self._words, word.lower()})))

    def _remove(self, index: int) -> None:
        gone = self._words[self._page * _PAGE + index]
        self._store(tuple(word for word in self._words if word != gone))

    def _store(self, words: tuple[str, ...]) -> None:
        self._exhibit.save(**{self._field: words})
        self._show()

    def arrange_body(self, box: Box) -> None:
        hint, words = box.centred(1400).rows(70, 620, gap=10)
        place(self._hint, hint)
        place_all(self._chips, words.grid(3, _PAGE // 3))
