from string import ascii_lowercase

import pytest

from desktop.play.cipher.suggestions import friendly_keys, friendly_pair
from desktop.words.languages import built_in_codes
from engine.cipher import cipher


def test_a_key_that_would_spell_something_rude_is_not_suggested(robot):
    assert cipher("vent", "rose").result == "lsex"
    assert list(friendly_keys(robot.exhibit, "vent", ["rose", "mer"])) == ["mer"]


def test_a_word_whose_first_letters_are_rude_is_never_picked(robot):
    robot.exhibit.save(suggested_words=("cumulus", "titanic"))
    picked = {friendly_pair(robot.exhibit, letters)[0] for letters in (3, 7) * 30}
    assert picked.isdisjoint({"cum", "tit", "cumulus", "titanic"})


@pytest.mark.parametrize("code", built_in_codes())
def test_every_suggested_word_has_a_key_that_is_a_word(robot, code):
    robot.exhibit.speak(code)
    words = robot.exhibit.vocabulary.words()
    assert all(next(friendly_keys(robot.exhibit, word, words)) in words for word in words)


def test_a_blocked_list_with_letter_headings_leaves_words_to_play(robot):
    robot.exhibit.save(blocked_words=tuple(ascii_lowercase))
    word, _ = friendly_pair(robot.exhibit, 3)
    assert len(word) == 3


def test_stored_words_that_the_cipher_cannot_take_are_not_suggested(robot):
    built_in = robot.exhibit.vocabulary.every_word()
    robot.exhibit.save(suggested_words=("", "é", "ur1", "a b", "amphorae", "urn"))
    assert robot.exhibit.vocabulary.every_word() == ["urn", *built_in]
