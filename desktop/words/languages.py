"""A language's keyboard and suggestions, from resources/languages/CODE.toml or a museum's pack."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_lowercase
from typing import Literal

import msgspec

from desktop.store.settings import Settings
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
    has_pack: bool = False  # whether the museum has texts of its own in it


@cache
def built_in_codes() -> tuple[str, ...]:
    codes = (file.stem for file in _FILES.glob("*.toml"))
    return tuple(sorted(codes, key=lambda code: (code != ENGLISH, code)))


def language_codes(settings: Settings) -> list[str]:
    """The built-in languages, then those that the museum added."""
    return list(dict.fromkeys((*built_in_codes(), *settings.packs)))


def load_language(code: str, settings: Settings | None = None) -> Language:
    """English stands in for a language that is no longer installed, and for what a pack lacks."""
    pack = settings.packs.get(code) if settings else None
    language = _built_in(code if code in built_in_codes() else ENGLISH)
    if not pack or language.code == code:
        return replace(language, has_pack=bool(pack))
    is_latin = set("".join(pack.keyboard)) == set(ascii_lowercase)
    return Language(
        code,
        pack.name or code,
        keyboard=pack.keyboard if is_latin else language.keyboard,
        accents=pack.accents,
        names=pack.names or language.names,
        words=(*pack.words, *language.words[len(pack.words) :]),
        direction="rtl" if pack.right_to_left else "ltr",
        script_keyboard=() if is_latin else pack.keyboard,
        has_pack=True,
    )


@cache
def _built_in(code: str) -> Language:
    table = tomllib.loads((_FILES / f"{code}.toml").read_text(encoding="utf-8"))
    return msgspec.convert({"code": code, **table}, Language)
