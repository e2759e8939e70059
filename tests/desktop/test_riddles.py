from random import Random

import pytest

from desktop.shell.workshop.riddles import Deck, Level, load_book
from engine.cipher import ALPHABET, LONGEST_MESSAGE
from engine.codebreaking import lock, overlap

CODES = "en", "de", "es", "fr", "ar", "zh"
each_language = pytest.mark.parametrize("code", CODES)


def anything(text):
    return True


@each_language
def test_a_language_has_thirty_riddles_of_its_own_in_the_alphabet(code):
    book = load_book(code)
    assert len(set(book.riddles.values())) >= 30
    assert code == "en" or book != load_book("en")
    assert set("".join((*book.riddles, *book.messages))) <= set(ALPHABET)
    assert max(map(len, book.riddles)) <= LONGEST_MESSAGE
    assert min(len(book.secrets(Level.WHEEL)), len(book.secrets(Level.DIALS))) >= 10
    assert sum(book.usual) == pytest.approx(100, abs=0.5)


@each_language
def test_the_bars_alone_open_every_longer_message(code):
    """The key only slides a dial's bars, so one key speaks for all."""
    book = load_book(code)
    for message in book.messages:
        puzzle = lock(message, 3, Random(1), anything)
        for dial, right in enumerate(puzzle.solution):
            fits = [overlap(puzzle.shares(dial), book.shares, turn) for turn in range(27)]
            best_wrong = max(fits[:right] + fits[right + 1 :])
            assert fits[right] > best_wrong + 0.1, (message, dial)


def test_a_language_without_riddles_gets_the_english_ones():
    assert load_book("cy") == load_book("en")


def test_no_riddle_comes_twice_before_all_have_come():
    book, deck = load_book("en"), Deck(Random(1))
    secrets = sorted(book.secrets(Level.DIALS))
    for _ in range(2):
        assert sorted(deck.deal(book, Level.DIALS, anything) for _ in secrets) == secrets


def test_a_blocked_answer_is_never_dealt():
    book, deck = load_book("en"), Deck(Random(1))
    assert "moon" not in {deck.deal(book, Level.WHEEL, lambda t: t != "moon") for _ in range(60)}
    assert deck.deal(book, Level.WHEEL, lambda _: False) is None
