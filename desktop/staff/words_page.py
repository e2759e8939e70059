"""The staff panel's page for the museum's texts, languages and word lists."""

from collections.abc import Callable
from functools import partial

from desktop.play.exhibit import Exhibit
from desktop.staff.pages import StaffPage
from desktop.ui.button import Action
from desktop.ui.layout import Row
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen


class WordsPage(StaffPage):
    """Its screens are imported only when it opens, so that the panel itself opens quickly."""

    def fill(self) -> None:
        from desktop.staff.languages import LanguagesOnOffer
        from desktop.staff.texts import NAMES, edit_text
        from desktop.staff.word_list import ICONS, TITLES, WordList

        exhibit = self.exhibit
        texts = [
            self.button(NAMES[key], partial(edit_text, exhibit, key), "pen")
            for key in ("museum", "title", "welcome")
        ]
        lists = [
            self.button(title, self._opener(partial(WordList, kind=kind)), ICONS[kind])
            for kind, title in TITLES.items()
        ]
        folder = (
            self.button(tr("Export texts and logo"), self._export, "file-export"),
            self.button(tr("Import texts and logo"), self._import, "file-import"),
        )
        for pair in (*zip(texts, lists, strict=True), folder):
            self.add(Row(self, *pair, gap=4))
        self.button(tr("Languages"), self._opener(LanguagesOnOffer), "language")

    def _opener(self, screen: Callable[[Exhibit], Screen]) -> Action:
        return lambda: self.exhibit.screens.push(screen(self.exhibit))

    def _export(self) -> None:
        from desktop.staff.content import export_content

        export_content(self.exhibit)

    def _import(self) -> None:
        from desktop.staff.content import import_content

        import_content(self.exhibit)
