from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cipher import ALPHABET
from engine.codebreaking import Attempt, Hint, Puzzle, lock, overlap, veiled, veiled_rows

quick = settings(derandomize=True, max_examples=60, deadline=None)
messages = st.text(ALPHABET, min_size=3, max_size=30)


def test_a_dial_changes_only_its_own_letters():
    attempt = Attempt.start(Puzzle("banana", "key"))
    assert attempt.reading == "lekkry"
    assert attempt.turned(0, 10).reading == "bekary"
    assert attempt.turned(0, 10).turned(1, 4 + 27).turned(2, -3).reading == "banana"


def test_hints_come_in_steps_and_skip_a_dial_that_is_right():
    attempt = Attempt.start(Puzzle("banana", "key")).turned(0, 10).hinted()
    assert attempt.hints == (Hint.NONE, Hint.LETTER, Hint.NONE)
    assert attempt.hinted().turns == (10, 0, 0)
    assert attempt.hinted().hinted().turns == (10, 4, 0)


@quick
@given(messages, st.integers(1, 3), st.integers())
def test_three_hints_a_dial_open_any_lock(message, dials, seed):
    attempt = Attempt.start(lock(message, dials, Random(seed), lambda _: True))
    for _ in range(3 * dials):
        assert not attempt.solved
        attempt = attempt.hinted()
    assert attempt.solved
    assert attempt.reading == message


def test_a_lock_avoids_what_is_refused():
    assert lock("a", 1, Random(1), lambda text: text == "k").key == "k"
    with pytest.raises(LookupError):
        lock("a", 1, Random(1), lambda _: False)


def test_bars_overlap_wholly_at_the_key():
    usual = Puzzle("banana", "a").shares(0)
    shares = Puzzle("banana", "k").shares(0)
    assert overlap(shares, usual, 10) == pytest.approx(1)
    assert overlap(shares, usual, 0) == 0


def test_the_commonest_place_is_under_the_tallest_bar():
    assert Puzzle("banana", "k").commonest_place(0) == 1


@pytest.mark.parametrize(
    ("text", "shown"),
    [("a good day", "a good day"), (" a bad  day", " a ···  day"), ("so b ad", "so · ··")],
)
def test_only_what_is_refused_is_veiled(text, shown):
    assert veiled(text, lambda text: "bad" not in text.replace(" ", "")) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [("a sinbad x", "a sin··· x"), ("abc bad xy", "abc ··· xy"), ("sinbad", "sinbad")],
)
def test_a_row_break_neither_makes_nor_hides_a_refused_word(text, shown):
    assert veiled_rows(text, 5, lambda text: "bad" not in text.split()) == shown
