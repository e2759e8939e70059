"""Takes the museum's content to a stick, and brings it back with a preview."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from desktop.play.charts.exports import Export, as_png
from desktop.play.exhibit import Exhibit
from desktop.staff.logo_file import drop_other_logos, keep_logo, read_logo
from desktop.staff.pick_file import PickFile
from desktop.staff.texts import NAMES, require_glyphs
from desktop.staff.word_list import TITLES, never_suggested, some
from desktop.store.record import as_fields
from desktop.ui.button import Button, Choice
from desktop.ui.label import Emblem, Label
from desktop.ui.layout import Card, Narrow, Row
from desktop.ui.logo import Logo
from desktop.ui.look import GOLD, MUTED, ORANGE
from desktop.ui.panel import Panel, announce
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen
from desktop.ui.translator import legible_name
from desktop.ui.typeset import BODY, LEFT, STRONG
from desktop.words.content import Content, texts_of
from desktop.words.content_folder import FILE_NAME, Brought, as_toml, read_content
from desktop.words.languages import load_language
from desktop.words.vocabulary import word_filter
from desktop.words.word_lists import Kind

_LOGO_HEIGHT = 110
_NOTHING = "–"
_NOT_BUILT_IN = "museum", "wall_text", "credits"


class _Candidate(NamedTuple):
    brought: Brought
    logo: QImage | None
    png: bytes  # the logo as it would be kept
    unfit: list[str]  # suggested words that the filter would hold back


def export_content(exhibit: Exhibit) -> None:
    settings, logo = exhibit.settings, exhibit.content.logo

    def files() -> dict[str, Iterable[bytes]]:
        """Each is made only when the worker asks for it."""
        folder = f"content-{datetime.now():%Y-%m-%d-%H%M%S}"
        toml = map(str.encode, map(as_toml, [settings]))
        picture = {f"{folder}/logo.png": map(Path.read_bytes, [logo])} if logo else {}
        return {f"{folder}/{FILE_NAME}": toml, **picture}

    exhibit.export_wanted.emit([Export(tr("Texts and logo"), "folder", files)])


def import_content(exhibit: Exhibit) -> None:
    settings = exhibit.settings

    def read(file: Path) -> _Candidate:
        brought = read_content(file, settings)
        words = [word for texts in brought.texts.values() for word in texts.suggested_words]
        unfit = word_filter(brought.over(settings)).unfit_for_rack(words)
        logo = read_logo(brought.logo) if brought.logo else None
        return _Candidate(brought, logo, b"" if logo is None else as_png(logo), unfit)

    def preview(candidate: _Candidate) -> None:
        for code, texts in candidate.brought.texts.items():
            for key in NAMES:
                require_glyphs(getattr(texts, key), f"[{code}] {key}")
        exhibit.screens.replace(Preview(exhibit, candidate))

    hint = tr("Choose the file named {name}.", name=FILE_NAME)
    suffixes = ".toml", ".toml.txt"  # Notepad adds the second
    exhibit.screens.push(PickFile(exhibit, tr("Import"), hint, suffixes, read, preview))


class Preview(Screen):
    """What visitors would read in each language on offer. Nothing is changed until it is taken."""

    def __init__(self, exhibit: Exhibit, candidate: _Candidate) -> None:
        super().__init__(tr("Preview"))
        self._exhibit, self._candidate = exhibit, candidate
        brought = candidate.brought
        self._settings = brought.over(exhibit.settings)
        names: dict[str, Text] = {
            code: legible_name(load_language(code, self._settings)) for code in brought.languages
        }
        self._status = Label(self, "", BODY.coloured(ORANGE))
        self._status.hide()
        if candidate.unfit:
            self._complain(never_suggested(candidate.unfit))
        self._values = {key: Label(self) for key in (*NAMES, "suggested_words")}
        rows = [
            self._row(name, value)
            for name, value in zip(
                (*NAMES.values(), TITLES[Kind.SUGGESTED]), self._values.values(), strict=True
            )
        ]
        card = Card(self, self._status, self._row(tr("Logo"), self._logo()), *rows, gap=8)
        languages = Choice(self, names, brought.default_language, self._show)
        self.set_body(languages, Narrow(self, card, 1400))
        take = Button(self, tr("Use this"), self._take, "check", main=True)
        self.set_buttons(take, [Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")])
        self._show(brought.default_language)

    def _row(self, name: Text, value: QWidget) -> Row:
        label = Label(self, name, STRONG.coloured(GOLD).aligned(LEFT))
        return Row(self, label, value, shares=(2, 5), stacks=True)

    def _logo(self) -> QWidget:
        if self._candidate.logo is None:
            return Label(self, _NOTHING, BODY.coloured(MUTED).aligned(LEFT))
        logo = Logo(self._candidate.logo)
        width = min(max(logo.shape, 1), 4) * _LOGO_HEIGHT
        emblem = Emblem(self, tr("Logo"), logo.draw, width, _LOGO_HEIGHT)
        return Row(self, emblem, Panel(self), shares=(0, 1))

    def _show(self, code: str) -> None:
        content = Content(self._settings, None, code)
        words = texts_of(self._settings, code).suggested_words + self._settings.suggested_words
        for key, label in self._values.items():
            text = getattr(content, key) if key in NAMES else some(words)
            otherwise = _NOTHING if key in _NOT_BUILT_IN else tr("Built-in")
            label.set_text(
                text or otherwise, (BODY if text else BODY.coloured(MUTED)).aligned(LEFT)
            )

    def _complain(self, text: Text) -> None:
        self._status.set_text(text)
        self._status.show()
        announce(self, text)

    def _take(self) -> None:
        """The new logo is on the disk before the settings name it, so a cut leaves old or new."""
        exhibit, png = self._exhibit, self._candidate.png
        folder = exhibit.store.folder
        try:
            name = keep_logo(folder, png) if png and folder else ""
        except OSError as error:
            self._complain(tr("Could not save: {cause}", cause=error.strerror or str(error)))
            self.pages.turn_to(0)
            return
        exhibit.save(
            **as_fields(replace(self._candidate.brought.over(exhibit.settings), logo=name))
        )
        if folder and exhibit.store.sync():
            drop_other_logos(folder, name)
        exhibit.screens.pop()
