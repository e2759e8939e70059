"""Texts that are put into the current language each time they are shown."""

import math
from collections.abc import Callable
from datetime import date
from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale, Qt

from desktop.words.phrasebook import Phrasebook

CONTEXT = "icumulus"

# A raised dot is the Arabic zero, so a comma takes its place. The right-to-left mark keeps
# neighbouring Latin parts in the order of the list.
_ARABIC_SEPARATORS = {",": "\u200f، ", "·": "\u200f، ", ";": "؛ "}
_NOISE = 1e-11  # what floating point leaves of a chance that is exactly 0 or 1
_COLONS = {QLocale.Language.French: "\xa0: ", QLocale.Language.Chinese: "："}
_PAUSES = ".!?:…؟。！？："


class Phrase:
    __slots__ = ("_render",)

    def __init__(self, render: Callable[[], str]) -> None:
        self._render = render

    def __str__(self) -> str:
        # The fonts have no narrow no-break space, which French numbers use.
        return self._render().replace("\u202f", "\xa0")


type Text = str | Phrase


def tr(source: str, /, n: int = -1, **values: Text | int) -> Phrase:
    """`source` must be a literal, for scripts/translate to find. `n` picks the plural form."""

    def render() -> str:
        shown = {k: number(v) if isinstance(v, int) else v for k, v in values.items()}
        return _translate(source, n).format_map(shown)

    return Phrase(render)


def use_phrasebook(phrasebook: Phrasebook | None) -> None:
    """Like Qt's translators, it belongs to the application."""
    vars(QCoreApplication.instance())["phrasebook"] = phrasebook


def _translate(source: str, count: int) -> str:
    app = QCoreApplication.instance()
    phrasebook: Phrasebook | None = vars(app).get("phrasebook") if app else None
    if phrasebook and (own := phrasebook.look_up(source, count)):
        return own.replace("%Ln", str(number(count)))
    return QCoreApplication.translate(CONTEXT, source, None, count)


def number(value: float, decimals: int = 0) -> Phrase:
    style: Any = "f"  # the type stubs disagree about this argument
    return Phrase(lambda: QLocale().toString(float(value), style, decimals))


def percent(share: float, decimals: int = 0) -> Phrase:
    """Never rounds a chance into a certainty."""
    if abs(share) < _NOISE:
        share = 0
    step = 10**-decimals
    rounds_away = step * 0.999  # a whole step still shows, despite floating point
    if 0 < 100 * share < rounds_away:
        return tr("under {value}%", value=number(step, decimals))
    if 100 * _NOISE < 100 - 100 * share < rounds_away:
        return tr("over {value}%", value=number(100 - step, decimals))
    return tr("{value}%", value=number(100 * share, decimals))


def at_most(share: float) -> Phrase:
    """An upper bound: two digits, rounded up."""
    decimals = min(4, max(0, 1 - math.floor(math.log10(100 * share or 1))))
    value = math.ceil(100 * share * 10**decimals) / 10**decimals
    return tr("at most {value}%", value=number(value, decimals))


def fraction(part: int, whole: int) -> Phrase:
    return joined(number(part), number(whole), by="/")


def day_name(day: date) -> Phrase:
    """Isolated among right-to-left words, which would otherwise put the year last."""

    def render() -> str:
        is_right_to_left = QLocale().textDirection() == Qt.LayoutDirection.RightToLeft
        return f"\u2066{day}\u2069" if is_right_to_left else str(day)

    return Phrase(render)


def joined(*texts: Text, by: str = " ") -> Phrase:
    return Phrase(lambda: _separator(by).join(filter(None, map(str, texts))))


def _separator(latin: str) -> str:
    if latin == ": ":
        return _COLONS.get(QLocale().language(), latin)
    arabic = _ARABIC_SEPARATORS.get(latin.strip())
    return arabic if arabic and QLocale().script() == QLocale.Script.ArabicScript else latin


def sentences(*texts: Text) -> Phrase:
    """For speech: each text ends in a full stop, unless it has a mark of its own."""

    def render() -> str:
        lines = filter(None, (line.strip() for text in texts for line in str(text).splitlines()))
        return " ".join(line if line[-1] in _PAUSES else f"{line}." for line in lines)

    return Phrase(render)
