import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bullseye import game
from engine.bullseye.events import DiceThrown, GameLost, RoundSettled, TargetSet
from engine.bullseye.players import foal
from engine.bullseye.settings import BullseyeSettings, parse_letters, parse_sides, parse_word
from engine.bullseye.table import CHOICES, KEEP, THROW_ALL, Table, landings
from engine.cipher import cipher
from engine.errors import InputError, Reason
from engine.game import IllegalChoice, play_out

QUICK = BullseyeSettings(1, (6, 6, 6), "cat", "ox")
SETUPS = st.builds(
    BullseyeSettings,
    st.integers(1, 999_999),
    st.tuples(*[st.integers(4, 11)] * 3),
    st.sampled_from(["ox", "cat", "horse"]),
    st.just("ab"),
)
quickly = settings(max_examples=30, derandomize=True, deadline=None)


def at_random(setup, seed):
    chance = Random(seed)

    def policy(state):
        return chance.choice(game.choices(state))

    return list(play_out(game, game.start(setup), policy, policy))


def test_a_round_draws_fifteen_dice_in_order():
    chance = Random(1)
    mediator, leader, again, follower, _, next_mediator = (
        tuple(chance.randint(1, 6) for _ in range(3)) for _ in range(6)
    )
    state, _ = game.apply(game.start(QUICK), THROW_ALL)
    assert state.table == Table(1, (0, 0), mediator, (leader, ()), turn=0)
    assert (mediator, leader) == ((2, 5, 1), (3, 1, 4))
    state, _ = game.apply(state, (0, 2))
    assert state.table.hands == ((again[0], leader[1], again[2]), follower)
    state, _ = game.apply(state, KEEP)
    state, _ = game.apply(state, THROW_ALL)
    assert (state.table.mediator, game.mover(state)) == (next_mediator, 1)


@pytest.mark.parametrize(
    ("held", "sums", "after", "taker", "givers"),
    [
        ((0, 0), (9, 13), (0, 1), 1, ()),
        ((0, 0), (7, 11), (1, 0), 0, ()),
        ((1, 1), (8, 12), (1, 1), None, ()),
        ((1, 1), (10, 11), (0, 2), 1, (0,)),
        ((0, 1), (10, 11), (0, 2), 1, ()),
        ((2, 1), (10, 10), (1, 0), None, (0, 1)),
    ],
)
def test_the_farther_takes_a_letter_and_the_exact_give_one_back(held, sums, after, taker, givers):
    hands = tuple((3, total - 8, 5) if total > 8 else (1, total - 2, 1) for total in sums)
    state = game.State(QUICK, Table(1, held, (3, 3, 4), hands, turn=1))
    state, (_, settled) = game.apply(state, KEEP)
    assert (state.table.held, settled.taker, settled.givers) == (after, taker, givers)


@quickly
@given(SETUPS, st.integers())
def test_events_join_up_and_end_with_the_losers_word_enciphered(setup, seed):
    events = at_random(setup, seed)
    assert all(one.after == following.before for one, following in pairwise(events))
    *played, lost = events
    assert lost == GameLost(lost.after, lost.after, lost.loser, cipher(setup.word, setup.key))
    assert lost.after.held[lost.loser] == setup.letters > lost.after.held[1 - lost.loser]
    rounds = sum(isinstance(event, RoundSettled) for event in played)
    throwers = [event.seat for event in played if isinstance(event, DiceThrown)]
    assert throwers == ([0, 1, 1, 0] * rounds)[: 2 * rounds]


@quickly
@given(SETUPS, st.integers())
def test_no_choice_shifts_a_later_draw(setup, seed):
    def first_throws(events):
        return [
            event.after.hands[event.seat] if isinstance(event, DiceThrown) else event.after.mediator
            for event in events
            if isinstance(event, TargetSet | DiceThrown)
        ]

    one, two = (first_throws(at_random(setup, way)) for way in (seed, seed + 1))
    assert one[: len(two)] == two[: len(one)]


def test_illegal_choices_are_refused():
    with pytest.raises(IllegalChoice):
        game.apply(game.start(QUICK), KEEP)
    state, _ = game.apply(game.start(QUICK), THROW_ALL)
    with pytest.raises(IllegalChoice):
        game.apply(state, (3,))
    over = replace(state, table=Table(4, (3, 0)))
    with pytest.raises(IllegalChoice):
        game.apply(over, THROW_ALL)


@pytest.mark.parametrize(("last", "choice"), [(2, THROW_ALL), (3, KEEP), (5, KEEP), (6, THROW_ALL)])
def test_the_foal_keeps_a_sum_within_one(last, choice):
    assert foal(game.State(QUICK, Table(1, (0, 0), (3, 3, 4), ((3, 3, last), ()), 0))) == choice


def test_landings_are_the_chances_of_each_sum():
    assert landings((4, 6, 8), (1, 2, 3), KEEP) == {6: 1}
    assert landings((4, 6, 8), (1, 2, 3), (0,)) == dict.fromkeys(range(6, 10), 0.25)
    assert landings((6, 6, 6), (1, 2, 3), (0, 1))[10] == pytest.approx(1 / 6)
    assert len(set(CHOICES)) == 8


def test_answers_are_taken_as_people_type_them():
    assert parse_sides(" 4 X 1 1×06 ") == (4, 11, 6)
    assert (parse_word(" Ox "), parse_letters(" 5")) == ("Ox", 5)


@pytest.mark.parametrize(
    ("parse", "text", "reason"),
    [
        (parse_sides, "3x6x6", Reason.BULLSEYE_SIDES_RANGE),
        (parse_sides, "6x6x12", Reason.BULLSEYE_SIDES_RANGE),
        (parse_sides, "6x6", Reason.SIDES_FORMAT),
        (parse_word, "a", Reason.BULLSEYE_WORD_LENGTH),
        (parse_word, "horses", Reason.BULLSEYE_WORD_LENGTH),
        (parse_word, "née", Reason.NOT_LETTERS),
        (parse_letters, "6", Reason.BULLSEYE_WORD_LENGTH),
        (parse_letters, "three", Reason.BULLSEYE_WORD_LENGTH),
    ],
)
def test_a_refusal_names_its_cause(parse, text, reason):
    with pytest.raises(InputError) as refusal:
        parse(text)
    assert refusal.value.reason is reason


def test_a_game_against_the_foal_loads_no_numpy(pytestconfig):
    script = """
import sys
from engine.bullseye import game, players, settings
from engine.game import play_out
state = game.start(settings.BullseyeSettings(1, (6, 6, 6), "cat", "ox"))
assert list(play_out(game, state, players.foal, players.foal)) and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, check=True)
