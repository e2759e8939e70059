"""Where staff choose the languages on offer, and add or correct one."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from desktop.play.charts.exports import Export
from desktop.play.exhibit import Exhibit
from desktop.staff.entry_screen import EntryScreen
from desktop.staff.packs import (
    Brought,
    export_sheet,
    install_pack,
    read_pack,
    require_letters,
    sheet_name,
)
from desktop.staff.pick_file import PickFile, explain
from desktop.ui.button import Button, Toggle
from desktop.ui.glyphs import name_letter
from desktop.ui.keyboard import Keyboard
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow
from desktop.ui.look import ORANGE, TEAL
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.refusals import Refused
from desktop.ui.screen import Screen
from desktop.ui.translator import unwritable_letters
from desktop.ui.typeset import BODY, SMALL, STRONG
from desktop.words.faults import BadFile
from desktop.words.languages import language_codes, load_language
from desktop.words.pack_details import parse_code
from desktop.words.rows import SUFFIXES


class LanguagesOnOffer(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Languages"))
        self._exhibit, settings = exhibit, exhibit.settings
        self._toggles: dict[str, Toggle] = {}
        notes = []
        for code in language_codes(settings):
            language = load_language(code, settings)
            if missing := unwritable_letters(language):
                cause = tr(
                    "The language {code} is not offered: no font here has the letter {letter}.",
                    code=code,
                    letter=name_letter(missing[0]),
                )
                notes.append(Label(self, cause, BODY.coloured(ORANGE)))
            else:
                is_on = code not in settings.languages_off
                self._toggles[code] = Toggle(self, language.name, is_on, partial(self._offer, code))
        self._status = Label(self, tr("Visitors can choose among those that are ticked."))
        card = Card(self, self._status, Flow(self, *self._toggles.values(), cell=340), *notes)
        self.set_body(Narrow(self, card, 1100))
        self.set_buttons(
            Button(self, tr("Done"), exhibit.screens.pop, "check", main=True),
            [Button(self, tr("Export a sheet"), self._export, "file-export")],
            [Button(self, tr("Import a sheet"), self._import, "file-import")],
        )

    def _offer(self, code: str, on: bool) -> None:
        if any(toggle.isChecked() for toggle in self._toggles.values()):
            others = set(self._exhibit.settings.languages_off) - {code}
            self._exhibit.save(languages_off=tuple(sorted(others if on else others | {code})))
        else:
            self._toggles[code].set_on(True)
            self._status.set_text(tr("At least one language must stay on."), BODY.coloured(ORANGE))
            announce(self, self._status.caption)

    def _export(self) -> None:
        self._exhibit.screens.push(_AskCode(self._exhibit))

    def _import(self) -> None:
        exhibit = self._exhibit

        def read(file: Path) -> Brought:
            return read_pack(file, exhibit.store)

        hint = tr("Choose the sheet that the translator filled in.")
        pick = PickFile(exhibit, tr("Import a sheet"), hint, SUFFIXES, read, self._preview)
        exhibit.screens.push(pick)

    def _preview(self, brought: Brought) -> None:
        require_letters(brought)
        self._exhibit.screens.replace(PackPreview(self._exhibit, brought))


class _AskCode(EntryScreen):
    def __init__(self, exhibit: Exhibit) -> None:
        hint = tr("Type the language’s code: a new one such as pl, or one to correct such as de.")
        keys = partial(Keyboard, language=exhibit.language)
        super().__init__(tr("Which language?"), hint, _parse_code, keys, exhibit.screens.pop)
        self._exhibit = exhibit

    def accept(self, value: str) -> None:
        exhibit = self._exhibit

        def sheet() -> Iterator[bytes]:  # run by the export's worker
            yield export_sheet(exhibit.store, value)

        export = Export(tr("Language sheet"), "table", lambda: {sheet_name(value): sheet()})
        exhibit.screens.pop()
        exhibit.export_wanted.emit([export])


def _parse_code(text: str) -> str:
    try:
        return parse_code(text)
    except BadFile as error:
        raise Refused(explain(error)) from None


class PackPreview(Screen):
    """Nothing is changed until it is taken."""

    def __init__(self, exhibit: Exhibit, brought: Brought) -> None:
        super().__init__(tr("Preview"))
        self._exhibit, self._brought, sheet = exhibit, brought, brought.sheet
        taken = tr(
            "Texts to take for {code}: {count}",
            code=sheet.code,
            count=len(sheet.phrasebook.translations),
        )
        self._status = Label(self, taken, STRONG.coloured(TEAL))
        card = Card(self, self._status)
        if sheet.missing:
            card.add(
                Label(self, tr("Rows that stay in English: {count}", count=len(sheet.missing))),
                Label(self, _ranges([row for row, _ in sheet.missing if row]), SMALL),
            )
        self.set_body(Narrow(self, card, 1100))
        back = Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")
        self.set_buttons(Button(self, tr("Use this"), self._take, "check", main=True), [back])

    def _take(self) -> None:
        exhibit = self._exhibit
        try:
            install_pack(exhibit.store, self._brought)
        except OSError as error:
            cause = tr("Could not save: {cause}", cause=error.strerror or str(error))
            self._status.set_text(cause, STRONG.coloured(ORANGE))
            announce(self, cause)
            return
        exhibit.speak(exhibit.language().code)
        exhibit.screens.pop()
        exhibit.screens.replace(LanguagesOnOffer(exhibit))


def _ranges(rows: list[int]) -> Text:
    """3, 7–9"""
    runs = (list(run) for _, run in groupby(enumerate(sorted(rows)), lambda at: at[1] - at[0]))
    ends = (dict.fromkeys((run[0][1], run[-1][1])) for run in runs)
    return joined(*(joined(*map(str, pair), by="–") for pair in ends), by=", ")
