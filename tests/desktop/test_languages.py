import re
from string import ascii_lowercase

import pytest

from desktop.words.languages import built_in_codes, load_language
from engine.dice.settings import parse_name


def test_english_comes_first_and_stands_in_for_an_unknown_language():
    assert built_in_codes()[0] == "en"
    assert {"es", "fr", "de"} <= set(built_in_codes())
    assert load_language("../tlh") == load_language("en")


@pytest.mark.parametrize("code", built_in_codes())
def test_every_suggestion_is_valid_and_can_be_typed(code):
    language = load_language(code)
    assert len(language.keyboard) == 3
    assert sorted("".join(language.keyboard)) == list(ascii_lowercase)
    assert len(language.accents) <= 16
    keys = "".join(language.script_keyboard) or ascii_lowercase + language.accents
    for name in language.names:
        assert parse_name(name) == name
        if code != "zh":  # Chinese names are picked, or typed on a real keyboard
            assert set(name.lower()) <= set(keys)
    assert all(re.fullmatch("[a-z]{3,7}", word) for word in language.words)
    assert len(set(language.words)) == len(language.words)
    assert sum(len(word) == 3 for word in language.words) >= 12


def test_arabic_runs_right_to_left_and_has_a_key_for_every_letter():
    arabic = load_language("ar")
    letters = {*map(chr, range(0x621, 0x63B)), *map(chr, range(0x641, 0x64B))}
    assert (arabic.direction, len(arabic.script_keyboard)) == ("rtl", 3)
    assert sorted("".join(arabic.script_keyboard)) == sorted(letters)


@pytest.mark.parametrize("code", built_in_codes())
def test_no_suggested_word_means_key(code):
    keys = {"key", "keys", "clave", "llave", "cle", "clef", "miftah", "yaoshi", "miyao"}
    assert keys.isdisjoint(load_language(code).words)
