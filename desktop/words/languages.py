"""Each language's keyboard and suggestions, from resources/languages/CODE.toml."""

import tomllib
from dataclasses import dataclass
from typing import Any, Literal

from resources import FOLDER

ENGLISH = "en"

_FILES = FOLDER / "languages"


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    name: str  # in its own tongue
    keyboard: tuple[str, ...]  # three rows of a to z
    accents: str  # the other letters that its names need
    names: tuple[str, ...]
    words: tuple[str, ...]
    direction: Literal["ltr", "rtl"] = "ltr"
    script_keyboard: tuple[str, ...] = ()  # three rows for names, if they are not written in a to z


def language_codes() -> list[str]:
    codes = (file.stem for file in _FILES.glob("*.toml"))
    return sorted(codes, key=lambda code: (code != ENGLISH, code))


def load_language(code: str) -> Language:
    """English stands in for a language that is no longer installed."""
    if code not in language_codes():
        code = ENGLISH
    table = tomllib.loads((_FILES / f"{code}.toml").read_text(encoding="utf-8"))
    values: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in table.items()
    }
    return Language(code, **values)
