"""Puts the whole application into one language."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

import resources
from desktop.store.settings import Settings
from desktop.ui.assets import add_fallback_font
from desktop.ui.glyphs import missing_letters
from desktop.ui.phrases import CONTEXT, use_phrasebook
from desktop.words.languages import ENGLISH, Language, built_in_codes
from desktop.words.phrasebook import PACKS_FOLDER, Phrasebook


class Translator(QObject):
    """A museum's own translation comes first, then the built-in one, then English."""

    def __init__(self, parent: QObject | None, data: Path | None) -> None:
        super().__init__(parent)
        self._data = data
        self._fonts: set[str] = set()
        self._built_in = QTranslator(self)

    def speak(self, language: Language) -> None:
        data = self._data if language.has_pack else None
        use_phrasebook(Phrasebook.read(data, language.code) if data else None)
        QLocale.setDefault(QLocale(language.code))
        ways = Qt.LayoutDirection
        mirrored = language.direction == "rtl"
        QGuiApplication.setLayoutDirection(ways.RightToLeft if mirrored else ways.LeftToRight)
        QCoreApplication.removeTranslator(self._built_in)
        _load(self._built_in, language.code if language.code in built_in_codes() else ENGLISH)
        QCoreApplication.installTranslator(self._built_in)

    def add_fonts(self, settings: Settings) -> None:
        """Those that came with the museum's packs."""
        names = {pack.font for pack in settings.packs.values() if pack.font} - self._fonts
        if data := self._data:
            for name in names:
                add_fallback_font(data / PACKS_FOLDER / Path(name).name)
        self._fonts |= names


def unwritable_letters(language: Language) -> str:
    """Those of its name and keys that no font has."""
    return missing_letters("".join((language.name, language.accents, *language.script_keyboard)))


def legible_name(language: Language) -> str:
    """Its own name, or its code where this PC could show only empty boxes."""
    return language.code if missing_letters(language.name) else language.name


def built_in_wording(code: str) -> Callable[[str, int], str]:
    """A text in a built-in language, for a count or for -1, with its fields still open."""
    translator = QTranslator()
    _load(translator, code)
    return lambda source, count: translator.translate(CONTEXT, source, None, count) or source


def _load(translator: QTranslator, code: str) -> None:
    translator.load(code, str(resources.FOLDER / "translations"))
