"""The staff panel's page for the museum's texts, languages and word lists."""

from functools import partial

from desktop.staff.content import export_content, import_content
from desktop.staff.languages import LanguagesOnOffer
from desktop.staff.pages import StaffPage
from desktop.staff.texts import NAMES, edit_text
from desktop.staff.word_list import TITLES, WordList
from desktop.ui.layout import Row
from desktop.ui.phrases import tr
from desktop.words.word_lists import Kind

_ICONS = {Kind.SUGGESTED: "lightbulb", Kind.BLOCKED: "ban", Kind.ALLOWED: "check"}


class WordsPage(StaffPage):
    def fill(self) -> None:
        exhibit = self.exhibit
        texts = [
            self.button(NAMES[key], partial(edit_text, exhibit, key), "pen")
            for key in ("museum", "title", "welcome")
        ]
        lists = [
            self.button(TITLES[kind], partial(self._open_list, kind), icon)
            for kind, icon in _ICONS.items()
        ]
        folder = (
            self.button(
                tr("Export texts and logo"), partial(export_content, exhibit), "file-export"
            ),
            self.button(
                tr("Import texts and logo"), partial(import_content, exhibit), "file-import"
            ),
        )
        for pair in (*zip(texts, lists, strict=True), folder):
            self.add(Row(self, *pair, gap=4))
        self.button(tr("Languages"), self._open_languages, "language")

    def _open_list(self, kind: Kind) -> None:
        self.exhibit.screens.push(WordList(self.exhibit, kind))

    def _open_languages(self) -> None:
        self.exhibit.screens.push(LanguagesOnOffer(self.exhibit))
