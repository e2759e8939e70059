"""The museum's content as a folder to edit elsewhere: content.toml and a logo."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from desktop.store.settings import Settings, Texts
from desktop.words.content import (
    ALL,
    LONGEST,
    PARAGRAPHS,
    default_language,
    languages_on_offer,
    texts_of,
    with_texts,
)
from desktop.words.faults import BadFile, in_row, tr
from desktop.words.files import decode, read_bytes
from desktop.words.languages import language_codes, load_language
from desktop.words.word_lists import Kind, parse_words, with_words

FILE_NAME = "content.toml"
_LOGOS = ".png", ".jpg", ".jpeg", ".svg"
_OTHER_PICTURES = ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".eps", ".ai", ".pdf"
_INTRODUCTION = """\
The museum's content for Games of iCumulus. Edit it, then import it under Staff > Words.
The one PNG, JPEG or SVG picture in this folder is the logo.
[all] serves every language that has no text of its own. An empty text is the built-in one.
Write a text of several lines between three quotation marks: \"\"\" ... \"\"\"
Suggested words have 1 to 7 letters from a to z: ["urn", "vase"]"""


@dataclass(frozen=True)
class Brought:
    """A folder's content. Whether its logo and letters can be drawn is yet to be seen."""

    texts: dict[str, Texts]  # by language, and for ALL
    languages: list[str]  # on offer
    default_language: str
    logo: Path | None

    def over(self, settings: Settings) -> Settings:
        """The settings with all of their content replaced, but for the logo."""
        for code in ALL, *language_codes(settings):
            texts = self.texts.get(code, Texts())
            settings = with_texts(settings, code, **{k: getattr(texts, k) for k in LONGEST})
            settings = with_words(settings, Kind.SUGGESTED, texts.suggested_words, code)
        off = tuple(code for code in language_codes(settings) if code not in self.languages)
        return replace(settings, languages_off=off, language=self.default_language)


def as_toml(settings: Settings) -> str:
    import tomlkit

    document = tomlkit.document()
    for line in _INTRODUCTION.splitlines():
        document.add(tomlkit.comment(line))
    document.add(tomlkit.nl())
    document["languages"] = languages_on_offer(settings)
    document["default_language"] = default_language(settings)
    for code in ALL, *language_codes(settings):
        texts, table = texts_of(settings, code), tomlkit.table()
        if code != ALL:
            table.comment(load_language(code, settings).name)
        for key, longest in LONGEST.items():
            text = getattr(texts, key)
            table[key] = tomlkit.string(text, multiline="\n" in text)
            if code == ALL:
                table[key].comment(f"at most {longest} characters")
        table["suggested_words"] = list(texts.suggested_words)
        document[code] = table
    return tomlkit.dumps(document)


def read_content(file: Path, settings: Settings) -> Brought:
    """`settings` give the languages, if the file does not. Raises BadFile."""
    table = _plain_keys(_parse(file))
    codes = language_codes(settings)
    languages = _languages(table.pop("languages", languages_on_offer(settings)), "languages", codes)
    usual = settings.language if settings.language in languages else languages[0]
    default = _languages(table.pop("default_language", usual), "default_language", codes)[0]
    if default not in languages:
        raise BadFile(tr("The default language must be on offer."), "default_language")
    loose = {key: table.pop(key) for key in (*LONGEST, "suggested_words") if key in table}
    tables = {_table_name(key, value, codes): _plain_keys(value) for key, value in table.items()}
    tables[ALL] = loose | {key: value for key, value in tables.get(ALL, {}).items() if value}
    texts = {code: _texts(code, values) for code, values in tables.items()}
    brought = Brought(texts, languages, default, _logo(file.parent))
    brought.over(settings)  # refuses a list that is too long
    return brought


def tidy_text(key: str, text: str, place: str = "") -> str:
    """One of the texts in `LONGEST`, without stray spaces. Raises BadFile."""
    lines = [" ".join(line.split()) for line in text.replace("\ufeff", "").splitlines()]
    text = "\n".join(lines) if key in PARAGRAPHS else " ".join(filter(None, lines))
    text = unicodedata.normalize("NFC", re.sub(r"\n{3,}", "\n\n", text).strip())
    if len(text) > LONGEST[key]:
        cause = tr("“{text}” is longer than {most} characters.", text=text, most=LONGEST[key])
        raise BadFile(cause, place)
    if any(unicodedata.category(symbol) == "Cc" for symbol in text.replace("\n", "")):
        raise BadFile(tr("“{text}” has hidden characters in it.", text=text), place)
    return text


def _parse(file: Path) -> dict[str, Any]:
    text = decode(read_bytes(file), file.name).replace("\xa0", " ")
    text = re.sub(r"\r\n?", "\n", text)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1].strip()
        if set(line) & set("“”„‘’«»") and '"' not in line:
            cause = tr('Put the text between straight quotation marks: "like this".')
        else:
            cause = tr("“{text}” is not valid TOML: {cause}", text=line, cause=error.msg)
        raise BadFile(cause, in_row(error.lineno)) from None
    except RecursionError, ValueError:  # brackets or digits without end
        table = {}
    if not table:
        raise BadFile(tr("There is no content in {name}.", name=file.name))
    return table


def _plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {re.sub("[ -]", "_", key.strip().lower()): value for key, value in table.items()}


def _table_name(key: str, value: object, codes: list[str]) -> str:
    if not isinstance(value, dict):
        raise _unknown(key, "")
    return ALL if key == ALL else _languages(key, f"[{key[:20]}]", codes)[0]


def _languages(value: object, place: str, codes: list[str]) -> list[str]:
    known = {code.lower().replace("-", "_"): code for code in codes}
    names = re.findall(r"\w+", _listed(value, place).lower().replace("-", "_"))
    for name in names or [""]:
        if name not in known:
            cause = tr("“{name}” is not one of {known}.", name=name, known=", ".join(known))
            raise BadFile(cause, place)
    return [known[name] for name in names]


def _texts(code: str, table: dict[str, Any]) -> Texts:
    given: dict[str, Any] = {}
    for key, value in table.items():
        place = f"[{code}] {key}"
        if key == "suggested_words":
            given[key] = tuple(parse_words(_listed(value, place), Kind.SUGGESTED, place))
        elif key not in LONGEST:
            raise _unknown(key, f"[{code}]")
        elif isinstance(value, str):
            given[key] = tidy_text(key, value, place)
        else:
            raise _not_text(place)
    return Texts(**given)


def _listed(value: object, place: str) -> str:
    """A list of texts, or one text with commas, as the latter."""
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise _not_text(place)
    return ",".join(map(str, items))


def _logo(folder: Path) -> Path | None:
    files = sorted(file for file in folder.glob("[!.]*") if file.is_file())
    logos = [file for file in files if file.suffix.lower() in _LOGOS]
    if len(logos) > 1:
        names = ", ".join(logo.name for logo in logos)
        raise BadFile(tr("Leave only one picture in the folder: {names}", names=names))
    for file in files:
        if not logos and file.suffix.lower() in _OTHER_PICTURES and "logo" in file.stem.lower():
            raise not_a_logo(file.name)
    return logos[0] if logos else None


def not_a_logo(name: str) -> BadFile:
    return BadFile(tr("{name} is damaged, or is not PNG, JPEG or SVG.", name=name))


def _unknown(key: str, place: str) -> BadFile:
    return BadFile(tr("There is no setting named “{name}” here.", name=key), place)


def _not_text(place: str) -> BadFile:
    return BadFile(tr('Put the text between straight quotation marks: "like this".'), place)
