"""Finds the letters that would show as empty boxes."""

import unicodedata

from PySide6.QtGui import QTextLayout

from desktop.ui.assets import Face, font

_NO_GLYPH = 0
_UNSEEN = "Cc", "Cf", "Mn", "Zs"


def missing_letters(text: str) -> str:
    """Those that neither the exhibit's fonts nor the system's have, each once."""
    seen = (symbol for symbol in dict.fromkeys(text) if unicodedata.category(symbol) not in _UNSEEN)
    return "".join(symbol for symbol in seen if not (symbol.isascii() or _has_glyph(symbol)))


def name_letter(symbol: str) -> str:
    """For a message, which could not show the letter itself."""
    return f"U+{ord(symbol):04X} {unicodedata.name(symbol, '')}".strip()


def _has_glyph(symbol: str) -> bool:
    layout = QTextLayout(symbol, font(Face.BODY, 20))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(_NO_GLYPH not in run.glyphIndexes() for run in layout.glyphRuns())
