from dataclasses import replace
from statistics import fmean, stdev

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from pytest import approx

from engine.analysis import analyse
from engine.fields import SEEDS
from engine.game import play_out
from engine.rooms.events import Character, Prize
from engine.treasure import game
from engine.treasure.events import Doors, Way
from engine.treasure.oracle import oracle
from engine.treasure.rules import fill_temple
from engine.treasure.settings import STAGE_COUNTS, TreasureSettings
from engine.treasure.solver import MeanGold, best_play, blind_play, careful_play
from scripts.benchmarks.treasure import plain_mean_gold

seeds = st.sampled_from(SEEDS)
starts = st.builds(TreasureSettings, st.sampled_from(STAGE_COUNTS), seeds).map(game.start)
plans = st.lists(st.sampled_from([*Way, Way.OPEN, Way.CLOSED]), min_size=10, max_size=10)


def ending(state, policy):
    *_, end = play_out(game, state, policy)
    return end


def careful(state):
    return Way.HOME if state.fork.shown.fatal else Way.OPEN


@pytest.mark.parametrize(
    ("stages", "gold"), [(3, 35.4695040355), (5, 45.4423542464), (7, 54.1908872291)]
)
def test_the_mean_gold_of_best_play(stages, gold):
    assert oracle(stages).starting_value() == approx(gold, abs=1e-9)


def test_the_mean_gold_of_careful_play():
    assert MeanGold(7, careful_play).at_start == approx(45.8, abs=0.05)


def test_the_solver_agrees_with_plain_recursion():
    assert MeanGold(4).at_start == approx(plain_mean_gold(4), abs=1e-9)


@pytest.mark.parametrize("habit", [best_play, careful_play, blind_play])
def test_the_solver_agrees_with_games_played_by_the_real_rules(habit):
    policy = {best_play: oracle(7), careful_play: careful, blind_play: lambda _: Way.OPEN}[habit]
    hauls = [ending(game.start(TreasureSettings(7, n)), policy).gold for n in SEEDS[:1500]]
    standard_error = stdev(hauls) / len(hauls) ** 0.5
    assert fmean(hauls) == approx(MeanGold(7, habit).at_start, abs=3 * standard_error)


@seed(1)
@given(starts, plans)
def test_the_result_is_the_starting_value_plus_luck_less_costs(start, plan):
    end = ending(start, lambda state: plan[len(state.ways)])
    run = analyse(game, oracle(len(start.temple)), start, end.ways)
    assert run.result == end.gold
    assert end.gold - run.starting_value == approx(run.luck - run.own_cost, abs=1e-9)


@seed(1)
@given(starts)
def test_the_oracle_s_choices_cost_nothing(start):
    best = oracle(len(start.temple))
    assert analyse(game, best, start, ending(start, best).ways).costliest is None


@seed(1)
@given(starts, seeds)
def test_no_choice_of_the_oracle_changes_when_unseen_rooms_do(state, other_seed):
    best, other = oracle(len(state.temple)), fill_temple(other_seed, len(state.temple))
    while state.fork:
        done = len(state.ways)
        here = Doors(state.fork.shown.room, other[done].closed)
        changed = replace(state, temple=(*state.temple[:done], here, *other[done + 1 :]))
        assert best(changed) == best(state)
        state, _ = game.apply(state, best(state))


def test_the_tables_hold_the_most_that_a_hero_can_regain():
    """Ten stages of the largest prize, or of fights that all award experience, reach the edges."""
    imp, feast = Character(12, 1), Prize(10)
    for rooms in [feast] * 10, [feast] * 2 + [imp] * 8:
        start = game.TreasureState(tuple(Doors(room, room) for room in rooms))
        run = analyse(game, oracle(10), start, [Way.OPEN] * 10)
        assert run.result == 12 * rooms.count(imp)
