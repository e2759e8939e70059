from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, partial
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.analysis import analyse
from engine.bullseye import game, solver
from engine.bullseye.odds import bullseye_odds, usual_choices
from engine.bullseye.players import choice_values, foal, foal_habit, never_again, oracle
from engine.bullseye.score import look_back, score
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import KEEP, Table
from engine.bullseye.values import WinningChances
from engine.game import play_out
from scripts.benchmarks.best_play import value_iteration

QUICK = BullseyeSettings(1, (6, 6, 6), "cat", "ox")
SMALL = BullseyeSettings(1, (4, 5, 4), "ox", "a")
GAMES = st.builds(replace, st.sampled_from([QUICK, SMALL]), seed=st.integers(1, 999_999))
quickly = settings(max_examples=25, derandomize=True, deadline=None)
solve = cache(solver.solve)


def solution_of(setup):
    return solve(setup.sides, setup.letters)


def at_random(setup, seed):
    """Each state of a game, with the choice made in it."""
    chance, state = Random(seed), game.start(setup)
    while options := game.choices(state):
        choice = chance.choice(options)
        yield state, choice
        state, _ = game.apply(state, choice)


def test_the_reference_figures_of_best_play():
    odds = bullseye_odds(solution_of(QUICK))
    assert odds.leader_wins == pytest.approx(0.4991009918, abs=1e-9)
    assert (round(odds.mean_rounds, 4), odds.rounds_90) == (6.4039, 10)
    assert bullseye_odds(solution_of(QUICK), follower=foal_habit).leader_wins >= 0.708


def test_the_reference_position():
    state = game.State(QUICK, Table(1, (0, 0), (2, 3, 3), ((1, 4, 6), ()), turn=0))
    values = choice_values(solution_of(QUICK), state)
    found = [round(values[choice], 6) for choice in (KEEP, (2,), (1, 2))]
    assert found == [0.420430, 0.497556, 0.483388]
    assert oracle(solution_of(QUICK), state) == (2,)


@pytest.mark.parametrize(("habit", "figure"), [(never_again, 0.1165), (foal_habit, 0.2909)])
def test_a_habit_does_barely_better_against_the_oracle_than_against_its_best_reply(habit, figure):
    """The Oracle expects best play. The reference figures are for one who knows the habit."""
    one_round = solution_of(QUICK).round
    after, misses = solver.positions_after(3, one_round.misses), one_round.play_habit(habit)
    habit_wins = reply_wins = np.full(9, 0.5)
    for _ in range(50):
        worth = np.append(1 - reply_wins, (1, 0))[after]
        reply = one_round.play_best(1 - worth.reshape(-1, one_round.misses))
        by_miss = (reply.reshape(-1, *after.shape) * worth).sum(axis=-1)
        habit_wins = np.einsum("t,tm,tpm->p", one_round.target_chances, misses, by_miss)
        by_miss = np.einsum("tn,pmn->tpm", misses, np.append(1 - habit_wins, (1, 0))[after])
        reply_wins = one_round.target_chances @ (one_round.play_best(by_miss) * by_miss).sum(-1)
    assert round(habit_wins[0], 4) == figure
    assert 0 < bullseye_odds(solution_of(QUICK), habit).leader_wins - habit_wins[0] < 0.0005


def test_the_solver_agrees_with_plain_value_iteration():
    plain = value_iteration(SMALL.sides, SMALL.letters)
    assert solution_of(SMALL).before_round == pytest.approx(list(plain.values()), abs=1e-9)


@pytest.mark.parametrize("habits", [(None, None), (foal_habit, None), (None, foal_habit)])
def test_the_odds_agree_with_play_through_the_real_rules(habits):
    solution = solution_of(SMALL)
    seats = [foal if habit else partial(oracle, solution) for habit in habits]
    endings = [
        list(play_out(game, game.start(replace(SMALL, seed=seed)), *seats))[-1]
        for seed in range(1, 801)
    ]
    odds = bullseye_odds(solution, *habits)
    wins, rounds = [lost.loser for lost in endings], [lost.after.round for lost in endings]
    for sample, exact in (wins, odds.leader_wins), (rounds, odds.mean_rounds):
        assert abs(fmean(sample) - exact) < 3 * stdev(sample) / sqrt(len(sample))


@pytest.mark.parametrize(("number", "held"), [(1, (0, 0)), (2, (1, 0))])
def test_luck_averages_to_nothing_over_the_opening_throws(number, held):
    chances = WinningChances(solution_of(SMALL), 0)
    throws = list(product(*(range(1, count + 1) for count in SMALL.sides)))
    leader = Table(number).leader

    @cache
    def opened(target):
        hands = (((dice, ()), ((), dice))[leader] for dice in throws)
        tables = (Table(number, held, (target,), both, leader) for both in hands)
        return fmean(chances.value(game.State(SMALL, table)) for table in tables)

    before = chances.value(game.State(SMALL, Table(number - 1, held)))
    assert fmean(opened(sum(dice)) for dice in throws) == pytest.approx(before, abs=1e-11)


@quickly
@given(GAMES, st.integers(), st.sampled_from([0, 1]))
def test_result_less_start_is_luck_less_own_costs_plus_the_opponents(setup, seed, seat):
    made = [choice for _, choice in at_random(setup, seed)]
    found = analyse(game, WinningChances(solution_of(setup), seat), game.start(setup), made, seat)
    assert found.result in (0, 1)
    assert min(found.own_cost, found.opponent_cost) >= 0
    assert found.result - found.starting_value == pytest.approx(
        found.luck - found.own_cost + found.opponent_cost, abs=1e-9
    )


@quickly
@given(GAMES, st.integers())
def test_no_policy_changes_its_choice_when_unseen_draws_do(setup, seed):
    for state, _ in at_random(setup, seed):
        other_draws = replace(state, settings=replace(setup, seed=setup.seed + 1))
        for policy in foal, partial(oracle, solution_of(setup)):
            assert policy(state) == policy(other_draws) in game.choices(state)


def test_among_equal_choices_the_oracle_throws_the_fewest_dice():
    # The follower is the nearer whatever one die shows, and a bullseye has no letter to give back.
    state = game.State(QUICK, Table(1, (0, 0), (1, 1, 1), ((6, 6, 6), (1, 2, 3)), turn=1))
    values = choice_values(solution_of(QUICK), state)
    assert values[KEEP] == pytest.approx(values[(1, 2)], abs=1e-12)
    assert oracle(solution_of(QUICK), state) == KEEP


def test_the_map_of_best_play_is_what_the_oracle_most_often_does():
    solution = solution_of(SMALL)
    throws = list(product(*(range(1, count + 1) for count in SMALL.sides)))
    leading, following = defaultdict(Counter), defaultdict(Counter)
    for (target, weight), dice in product(Counter(map(sum, throws)).items(), throws):
        first = Table(1, (0, 0), (target,), (dice, ()), turn=0)
        second = Table(1, (0, 0), (target,), ((target + 2,), dice), turn=1)
        for table, tally in (first, leading), (second, following):
            thrown = len(oracle(solution, game.State(SMALL, table)))
            tally[table.miss(table.turn)][thrown] += weight
    as_leader, by_leaders_miss = usual_choices(solution)
    for usual, tally in (as_leader, leading), (by_leaders_miss[2], following):
        assert usual == [tally[miss].most_common(1)[0][0] for miss in range(len(usual))]


def test_a_score_runs_from_blind_choices_to_best_play():
    solution = solution_of(QUICK)

    def mean_score(policy):
        scores = []
        for seed in range(1, 21):
            setup = replace(QUICK, seed=seed)
            events = play_out(game, game.start(setup), policy, foal)
            scores.append(score(solution, look_back(solution, setup, events, seat=0)))
        return fmean(scores)

    chance = Random(1)
    blind = mean_score(lambda state: chance.choice(game.choices(state)))
    assert 0 <= blind < 30 < mean_score(foal) < mean_score(partial(oracle, solution)) == 100
