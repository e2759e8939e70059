from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from engine.dice import game
from engine.dice.events import Player
from engine.dice.game import play
from engine.dice.rules import move_letters
from engine.dice.settings import SAMPLE
from engine.game import IllegalChoice

# The sums of mediator, visitor and computer, then the two words.
SAMPLE_ROUNDS = [
    (7, 4, 7, "t", ""),
    (3, 6, 6, "", ""),
    (8, 8, 7, "", "t"),
    (7, 6, 6, "", "t"),
    (7, 6, 4, "", "ta"),
    (7, 5, 7, "t", "ta"),
    (6, 8, 5, "", "tac"),
    (5, 5, 6, "t", "ta"),
    (5, 5, 6, "ta", "t"),
    (5, 5, 7, "tac", ""),
    (8, 5, 7, "taco", ""),
    (3, 5, 7, "taco", ""),
    (5, 7, 9, "taco", ""),
    (9, 8, 5, "taco", "t"),
    (8, 5, 6, "tacoc", "t"),
    (5, 6, 8, "tacoc", ""),
    (6, 4, 6, "tacoca", ""),
    (6, 9, 7, "tacoc", ""),
    (5, 7, 8, "tacoc", ""),
    (8, 5, 8, "tacoca", ""),
    (9, 5, 6, "tacocat", ""),
]

games = st.builds(
    replace,
    st.just(SAMPLE),
    seed=st.integers(1, 999_999),
    sides=st.tuples(*[st.integers(1, 11)] * 3).filter(lambda sides: max(sides) > 1),
    word=st.text("abz", min_size=1, max_size=7),
    key=st.just("k"),
)


def test_the_sample_game():
    *rounds, ending = play(SAMPLE)
    assert [
        (
            *(throw.total for throw in (played.mediator, played.visitor, played.computer)),
            *(SAMPLE.word[: played.turn(player).after] for player in Player),
        )
        for played in rounds
    ] == SAMPLE_ROUNDS
    assert (ending.loser, ending.rounds) == (Player.VISITOR, 21)
    assert (ending.working.full_key, ending.working.result) == ("dogZdog", "woimfoz")


def test_the_longest_game():
    *_, ending = play(replace(SAMPLE, seed=740051))
    assert ending.rounds == 481


def test_games_played_in_turns_do_not_disturb_each_other():
    assert all(one == other for one, other in zip(play(SAMPLE), play(SAMPLE), strict=True))


@pytest.mark.parametrize(
    ("held", "takes", "over_mediator", "moved"),
    [
        (0, False, True, (0, False)),
        (0, True, True, (0, True)),
        (3, True, False, (4, False)),
        (3, False, True, (2, True)),
        (3, False, False, (3, False)),
    ],
)
def test_taking_comes_before_giving_back(held, takes, over_mediator, moved):
    assert move_letters(held, takes, over_mediator) == moved


@seed(1)
@settings(deadline=None)
@given(games)
def test_every_round_follows_the_rules(game):
    *rounds, _ = play(game)
    for player, other in zip(Player, reversed(Player), strict=True):
        held = 0
        for played in rounds:
            turn = played.turn(player)
            assert all(1 <= die <= sides for die, sides in zip(turn.dice, game.sides, strict=True))
            assert turn.before == held
            assert turn.took == (turn.total < played.turn(other).total)
            assert turn.over_mediator == (turn.total > played.mediator.total)
            held = max(0, held + turn.took - turn.over_mediator)
            assert turn.after == held == turn.before + turn.took - turn.gave_back


@seed(1)
@settings(deadline=None)
@given(games)
def test_the_first_whole_word_ends_the_game_with_one_loser(game):
    *rounds, ending = play(game)
    whole_words = [
        (played.number, player)
        for played in rounds
        for player in Player
        if played.turn(player).after >= len(game.word)
    ]
    assert whole_words == [(ending.rounds, ending.loser)]
    assert [played.number for played in rounds] == list(range(1, ending.rounds + 1))


def test_a_state_is_a_value_and_the_end_has_no_choice():
    state = game.start(SAMPLE)
    assert game.apply(state, game.ROLL) == game.apply(state, game.ROLL)
    while game.choices(state):
        state, events = game.apply(state, game.ROLL)
    assert (state.rounds, state.loser) == (21, events[-1].loser)
    with pytest.raises(IllegalChoice):
        game.apply(state, game.ROLL)
