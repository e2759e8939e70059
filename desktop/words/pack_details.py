"""The rows at the top of a language sheet, which say what the language is."""

import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase

from desktop.store.settings import LANGUAGE_CODE, Pack
from desktop.words.faults import BadFile, Sentence, in_row, tr
from engine.dice.settings import parse_name, parse_word
from engine.errors import InputError

DETAILS = {
    "code": "The language’s ISO 639 code, such as pl. It sets plurals and numbers.",
    "name": "The language’s name in its own script.",
    "direction": "ltr for left to right, or rtl for right to left.",
    "keyboard": "Three rows of at most 12 keys, with a space between the rows.",
    "accents": "Up to 18 more letters that names need.",
    "font": "Only if letters would be missing: the name of a .ttf or .otf file beside this sheet.",
    "names": "First names of 2 to 8 letters to suggest, with commas between them.",
    "words": "Words of 1 to 7 letters from a to z to suggest, with commas between them.",
}
_LONGEST_NAME, _MOST_KEYS, _MOST_ACCENTS, _KEY_ROWS = 24, 12, 18, 3
_DIRECTIONS = {"": False, "ltr": False, "lefttoright": False, "rtl": True, "righttoleft": True}


def parse_code(text: str) -> str:
    language, _, region = text.strip().replace("-", "_").partition("_")
    code = "_".join(filter(None, (language.lower(), region.upper())))
    if not re.fullmatch(LANGUAGE_CODE, code):
        raise BadFile(tr("A language’s code has two or three letters, such as pl."))
    return code


def read_details(
    answers: Mapping[str, tuple[int, str]], is_built_in: Callable[[str], bool]
) -> tuple[str, Pack]:
    """From each detail's row number and answer. Raises BadFile."""

    def read[T](key: str, parse: Callable[[str], T]) -> T:
        number, text = answers.get(key, (0, ""))
        try:
            return parse(text)
        except BadFile as error:
            raise BadFile(error.cause, in_row(number) if number else f"[{key}]") from None

    code, font = read("code", parse_code), read("font", _font)
    if is_built_in(code):
        return code, Pack(font=font)
    return code, Pack(
        name=read("name", _name),
        right_to_left=read("direction", _is_right_to_left),
        keyboard=read("keyboard", _keyboard),
        accents=read("accents", _accents),
        font=font,
        names=read("names", lambda text: _list(text, parse_name)),
        words=read("words", lambda text: _list(text.lower(), parse_word)),
    )


def _require(holds: object, cause: Sentence) -> None:
    if not holds:
        raise BadFile(cause)


def _name(text: str) -> str:
    cause = tr("Give the language’s name, in at most {most} characters.", most=_LONGEST_NAME)
    _require(0 < len(text) <= _LONGEST_NAME and "\n" not in text, cause)
    return text


def _is_right_to_left(text: str) -> bool:
    direction = "".join(filter(ascii_lowercase.__contains__, text.lower()))
    _require(direction in _DIRECTIONS, tr("The direction must be ltr or rtl."))
    return _DIRECTIONS[direction]


def _keyboard(text: str) -> tuple[str, ...]:
    rows = tuple(text.lower().split())
    fits = len(rows) == _KEY_ROWS and max(map(len, rows)) <= _MOST_KEYS
    cause = tr("A keyboard is three rows of at most {most} keys.", most=_MOST_KEYS)
    _require(fits or not rows, cause)
    return rows


def _accents(text: str) -> str:
    letters = "".join(dict.fromkeys(re.sub(r"[\s,;]", "", text.lower())))
    cause = tr("“{text}” is longer than {most} characters.", text=letters, most=_MOST_ACCENTS)
    _require(len(letters) <= _MOST_ACCENTS, cause)
    return letters


def _font(text: str) -> str:
    is_a_name = re.fullmatch(r"[^/\\:]{1,100}\.(ttf|otf)", text, re.IGNORECASE)
    _require(is_a_name or not text, tr("Give the name of a .ttf or .otf file beside the sheet."))
    return text


def _list(text: str, parse: Callable[[str], str]) -> tuple[str, ...]:
    items = [item for part in re.split(r"[,;\n，、،]", text) if (item := part.strip())]
    for item in items:
        try:
            parse(item)
        except InputError:
            raise BadFile(tr("“{text}” can’t be used here.", text=item)) from None
    return tuple(dict.fromkeys(items))
