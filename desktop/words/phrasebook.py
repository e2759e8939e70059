"""A museum's own translations, kept in the data folder."""

import re
from pathlib import Path

import msgspec

from desktop.store.atomic import write_atomically
from desktop.words.plurals import plural_form

PACKS_FOLDER = "languages"
_FIELD = re.compile(r"{([a-z_][a-z_0-9]*)}")

type Translations = dict[str, list[str]]
"""By English text: one translation, or one for each plural form. An empty one is missing."""


class Phrasebook:
    def __init__(self, code: str, translations: Translations) -> None:
        self._code, self.translations = code, translations

    @classmethod
    def read(cls, data: Path, code: str) -> Phrasebook:
        """A file that is lost or damaged leaves the built-in texts."""
        try:
            return cls(code, msgspec.json.decode(_file(data, code).read_bytes(), type=Translations))
        except OSError, ValueError, msgspec.DecodeError:
            return cls(code, {})

    def write(self, data: Path) -> None:
        write_atomically(_file(data, self._code), [msgspec.json.encode(self.translations)])

    def look_up(self, source: str, count: int) -> str:
        """`count` is negative for a text with no plural. Empty if there is no fit translation."""
        forms = self.translations.get(source, ())
        form = plural_form(self._code, count) if forms and count >= 0 else 0
        text = forms[form] if form < len(forms) else ""
        return text if text and fields_of(text) == fields_of(source) else ""


def fields_of(text: str) -> frozenset[str] | None:
    """The names of a text's {fields}. None if a brace is anything else."""
    names = _FIELD.findall(text)
    return None if {"{", "}"} & set(_FIELD.sub("", text)) else frozenset(names)


def _file(data: Path, code: str) -> Path:
    return data / PACKS_FOLDER / f"{code}.json"
