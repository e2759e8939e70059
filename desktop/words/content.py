"""The museum's own texts and logo, as a visitor who speaks one language gets them."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from desktop.store.settings import Settings, Texts
from desktop.words.languages import ENGLISH, language_codes

ALL = "all"  # in place of a language's code: for every language that has no text of its own
LOGO_FOLDER = "content"  # in the data folder

LONGEST = {
    "museum": 60,
    "title": 30,
    "welcome": 70,
    "wall_text": 800,
    "legend": 1200,
    "credits": 600,
}
"""Each text, and the most characters that it may have."""
PARAGRAPHS = "wall_text", "legend", "credits"  # the texts that may have several lines


class Content:
    """A text is empty where the built-in one, or none, is to show. Making one costs nothing."""

    def __init__(self, settings: Settings, folder: Path | None, code: str) -> None:
        def first(name: str, *codes: str) -> str:
            given = (getattr(texts_of(settings, each), name) for each in codes)
            return next(filter(None, given), "")

        self.title = first("title", code, ALL)
        self.welcome = first("welcome", code, ALL)
        self.legend = first("legend", code, ALL)
        # These have no built-in text, so another language's is better than none.
        others = ALL, settings.language, ENGLISH
        self.museum = first("museum", code, *others)
        self.wall_text = first("wall_text", code, *others)
        self.credits = first("credits", code, *others)
        self._logo = folder / LOGO_FOLDER / Path(settings.logo).name if folder else None

    @property
    def logo(self) -> Path | None:
        return self._logo if self._logo and self._logo.is_file() else None


def languages_on_offer(settings: Settings) -> list[str]:
    """Their codes. There is always one."""
    return [code for code in language_codes(settings) if code not in settings.languages_off] or [
        ENGLISH
    ]


def default_language(settings: Settings) -> str:
    on_offer = languages_on_offer(settings)
    return settings.language if settings.language in on_offer else on_offer[0]


def texts_of(settings: Settings, code: str) -> Texts:
    """What staff gave for just this language, or for `ALL`."""
    if code == ALL:
        return Texts(**{field.name: getattr(settings, field.name) for field in fields(Texts)})
    return settings.by_language.get(code) or Texts()


def with_texts(settings: Settings, code: str, **changes: Any) -> Settings:
    if code == ALL:
        return replace(settings, **changes)
    by_language = settings.by_language | {code: replace(texts_of(settings, code), **changes)}
    return replace(settings, by_language={c: t for c, t in by_language.items() if t != Texts()})
