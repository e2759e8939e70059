"""The ways in which a passer-by could read a text: as typed, and with its disguises taken off."""

import json
import re
import unicodedata
from functools import cache

from resources import package_file

_HAN = "\u3400-\u9fff"
# Chinese has no spaces, so each of its characters counts as a word.
_WORD = re.compile(rf"[{_HAN}\U0001F300-\U0001FAFF]|[^\W\d_{_HAN}]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_UNSEEN = {"Mn", "Me", "Cf"}  # loose accents, Arabic vowels and zero-width characters
_ARABIC_SPELLINGS = str.maketrans("ةىکی", "هيكي", "ـ")

_LATIN_NAME = re.compile(r"(?:LATIN|INDICATOR) .*LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z])\b")
_SIGNS = str.maketrans("013456789@$€£¢+!|¡", "oieasgtbgaselctiii")
# A number alone is a number, and an exclamation mark at the end is punctuation.
_WITH_SIGNS = re.compile(r"(?<!\S)(?=\S*[^\W\d])\S*[^\s!]")
_NOT_A_NUMBER = re.compile(r"(?<!\S)(?!\d{2,}(?!\S))\S+")
_STAND_INS = (
    (re.compile(r"(?<=[^\Waeiou])ll"), "il"),  # mllf
    (re.compile(r"(?<=[^\Waeiou])ll"), "li"),  # cllt
    (re.compile(r"(?<![aeiou])l(?![aeiouy])", re.IGNORECASE), "i"),  # shlt
    (re.compile(r"l(?=[A-Z])|(?<=[A-Z]{2})l"), "i"),  # lDlOT
    (re.compile(r"(?<=[a-z])I|(?<=[A-Z])I(?=[a-z])"), "l"),  # sIut
    (re.compile(r"(?<=[^\Waeiou])v(?![aeiouy])", re.IGNORECASE), "u"),  # cvnt
)
_HIDDEN_VOWEL = re.compile(r"(?<=\w)[*#%?@](?=\w)")


def readings(text: str) -> set[tuple[str, ...]]:
    """Each reading is a row of words in lower case, which keep their accents."""
    typed = _visible(text)
    latin = typed if typed.isascii() else "".join(map(_latin_twin, typed))
    forms = {typed, latin}
    if not latin.replace(" ", "").isalpha():
        forms |= {_signs_as_letters(latin), _signs_as_letters(_ones_as_l(latin))}
        forms |= {_HIDDEN_VOWEL.sub(vowel, latin) for vowel in "aeiou"}
    for pattern, letter in _STAND_INS:
        forms |= {pattern.sub(letter, form) for form in forms}
    return set(map(_words, forms))


def spelling(entry: str) -> str:
    """A word list's entry as its reading would be, with one space between words."""
    if entry.isascii() and entry.isalpha():
        return entry.lower()
    return " ".join(_words(_signs_as_letters(_visible(entry))))


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text).translate(_ARABIC_SPELLINGS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def confusables() -> dict[str, str]:
    """Unicode's table of characters that look alike, for those that look like a Latin letter."""
    table = json.loads(package_file("confusable_homoglyphs", "confusables.json").read_bytes())
    return {
        symbol: twins[0]["c"][0]
        for symbol, twins in table.items()
        if twins[0]["n"].startswith("LATIN") and not symbol.isascii()
    }


def _visible(text: str) -> str:
    if text.isascii():
        return text
    symbols = unicodedata.normalize("NFKC", text)
    return "".join(symbol for symbol in symbols if unicodedata.category(symbol) not in _UNSEEN)


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_POSSESSIVE.sub("", text.casefold())))


def _signs_as_letters(text: str) -> str:
    return _WITH_SIGNS.sub(lambda word: word[0].translate(_SIGNS), text)


def _ones_as_l(text: str) -> str:
    """Except within a number, whose other digits would then be read as letters too."""
    return _NOT_A_NUMBER.sub(lambda word: word[0].replace("1", "l"), text)


def _latin_twin(symbol: str) -> str:
    """The letter from a to z that the symbol looks like, or else the symbol."""
    if unaccented(symbol).isascii():
        return symbol
    twins = confusables()
    base = unicodedata.normalize("NFD", symbol)[0]
    likenesses = filter(None, (base, twins.get(base), twins.get(base.swapcase())))
    for twin in sorted(likenesses, key=str.isascii, reverse=True):
        if named := _LATIN_NAME.search(unicodedata.name(twin, "")):
            # Unicode files every upright stroke under l, though most are a capital I.
            return "i" if named[1] == "L" and twin != base else named[1].lower()
    return symbol
