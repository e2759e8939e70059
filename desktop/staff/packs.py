"""Exporting a language's sheet and importing it, for the staff panel and the command line."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QFont, QRawFont

from desktop.store.atomic import write_atomically
from desktop.store.settings import Pack
from desktop.store.store import Store
from desktop.ui.glyphs import missing_letters, name_letter
from desktop.ui.translator import built_in_wording
from desktop.words.faults import BadFile, no_font_has, tr
from desktop.words.files import read_bytes
from desktop.words.languages import ENGLISH, built_in_codes, load_language
from desktop.words.pack_sheet import Sheet, Wording, read_sheet, write_sheet
from desktop.words.phrasebook import PACKS_FOLDER, Phrasebook

_LARGEST_FONT_MB = 30


class Brought(NamedTuple):
    sheet: Sheet
    font: bytes


def sheet_name(code: str) -> str:
    return f"language-{code}.xlsx"


def export_sheet(store: Store, code: str) -> bytes:
    """With all that is translated so far, so that the same sheet serves to correct it."""
    book = Phrasebook.read(store.folder, code) if store.folder else Phrasebook(code, {})
    shipped = _shipped(code)

    def wording(source: str, count: int) -> str:
        return book.look_up(source, count) or (shipped(source, count) if shipped else "")

    details = {"font": ""} if shipped else _details(code, store.settings.packs.get(code))
    return write_sheet(code, details, built_in_wording(ENGLISH), wording)


def read_pack(file: Path, store: Store) -> Brought:
    """Changes nothing. Raises BadFile."""
    sheet = read_sheet(file, built_in_wording(ENGLISH), _shipped)
    pack, font = sheet.pack, b""
    if pack.font:
        font = read_bytes(file.with_name(pack.font), _LARGEST_FONT_MB)
    elif store.folder and (kept := store.settings.packs.get(sheet.code, pack).font):
        font = read_bytes(store.folder / PACKS_FOLDER / kept, _LARGEST_FONT_MB)
    return Brought(sheet, font)


def require_letters(brought: Brought) -> None:
    """Fonts are asked on the UI thread, so this is apart from `read_pack`. Raises BadFile."""
    (_, pack, phrasebook, _), font = brought
    raw = QRawFont()
    if font:
        raw.loadFromData(font, 20, QFont.HintingPreference.PreferNoHinting)
        if not raw.isValid():
            raise BadFile(tr("{name} is not a font.", name=pack.font))
    texts = (text for forms in phrasebook.translations.values() for text in forms)
    letters = "".join((pack.name, *pack.keyboard, pack.accents, *pack.names, *texts))
    for letter in missing_letters(letters):
        if not (font and raw.supportsCharacter(ord(letter))):
            raise no_font_has(name_letter(letter), "[font]")


def install_pack(store: Store, brought: Brought) -> None:
    """The language is offered only once its files are whole. Raises OSError."""
    (code, pack, phrasebook, _), font = brought
    if not store.folder:
        raise OSError("there is no data folder")
    pack = replace(pack, font=f"{code}.font" if font else "")
    if font:
        write_atomically(store.folder / PACKS_FOLDER / pack.font, [font])
    phrasebook.write(store.folder)
    if not store.save(replace(store.settings, packs=store.settings.packs | {code: pack})):
        raise OSError(f"{store.folder} cannot be written to")


def _shipped(code: str) -> Wording | None:
    return built_in_wording(code) if code in built_in_codes() else None


def _details(code: str, pack: Pack | None) -> dict[str, str]:
    if not pack:
        locale = QLocale(code)
        pack = Pack(
            name=locale.nativeLanguageName(),
            right_to_left=locale.textDirection() == Qt.LayoutDirection.RightToLeft,
        )
    return {
        "name": pack.name,
        "direction": "rtl" if pack.right_to_left else "ltr",
        "keyboard": " ".join(pack.keyboard or load_language(ENGLISH).keyboard),
        "accents": pack.accents,
        "font": "",
        "names": ", ".join(pack.names),
        "words": ", ".join(pack.words),
    }
