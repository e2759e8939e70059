import statistics
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import apsw
import pytest

from desktop.store.file import FILE_NAME
from desktop.store.logs import Logs
from desktop.store.rows import Game, Visit
from desktop.store.settings import Setup
from desktop.store.tally import median
from scripts.benchmarks.store import fill_log

ROOMS = Setup("rooms", None, 5)


def play(store, seed, origin="visitor", won=True, **result):
    store.visits.finish(store.visits.start("rooms", seed, None, 5, origin), won, 5, 40, **result)


def edit(folder, query):
    with closing(apsw.Connection(str(folder / FILE_NAME))) as connection:
        connection.execute(query)


@pytest.mark.parametrize("on_disk", [True, False])
def test_games_are_logged_as_they_go(open_store, count, tmp_path, on_disk):
    store = open_store(tmp_path if on_disk else None)
    visits = store.visits
    game = visits.start("dice", 2, (3, 4, 11), 7)
    visits.finish(game, True, 10, 30)
    visits.abandon(game, 1, 1)
    visits.abandon(visits.start("rooms", 3, None, 9), 2, 4000)
    visits.progress(visits.start("rooms", 4, None, 5), 3, 9.5)  # and then a crash

    assert [(g.kind, g.sides, g.finished, g.steps, g.seconds) for g in visits.rows()] == [
        ("dice", "3x4x11", True, 10, 30),
        ("rooms", "", False, 2, 4000),
        ("rooms", "", False, 3, 9.5),
    ]
    assert count(store).games_by_seconds == {30: 1, 4000: 1, 10: 1}
    assert not store.problems


def test_an_empty_log(open_store, count):
    found = count(open_store(), last=date(2027, 1, 5))
    assert (found.visits, found.games, median(found.games_by_seconds)) == (0, 0, None)
    assert found.period == (date(2027, 1, 5), date(2027, 1, 5))


def test_staff_count_nowhere_and_replays_not_in_the_results(open_store, count):
    store = open_store()
    play(store, 1, "staff")
    play(store, 1)
    play(store, 2, won=False)
    for origin in ["replay", "visitor"] * 5:  # by the button, and by typing the seed again
        play(store, 1, origin)
    found = count(store)
    assert (found.games, found.left_out) == (12, {"staff": 1, "replay": 10})
    assert list(found.results()) == [(ROOMS, "", 2, 1, 10)]


def test_the_totals_agree_with_the_rows(open_store, count, tmp_path):
    fill_log(tmp_path, 1500)
    edit(tmp_path, "DELETE FROM visits WHERE seed % 7 = 0; UPDATE visits SET seconds = seconds * 2")
    first, last = date.today() - timedelta(200), date.today() - timedelta(100)
    store = open_store()
    found = count(store, first=first, last=last)
    games = [game for game in store.visits.rows() if first <= game.started.date() <= last]
    with Logs(tmp_path) as logs:
        visits = list(logs.rows(Visit, first, last))
    assert {first, last} <= found.games_by_day.keys()
    assert found.games_by_day == Counter(game.started.date() for game in games)
    assert found.games_by_hour == Counter(game.started.hour for game in games)
    assert found.finished_by_kind == Counter(game.kind for game in games if game.finished)
    assert median(found.games_by_seconds) == statistics.median(int(g.seconds + 0.5) for g in games)
    assert found.visits_by_language == Counter(visit.language for visit in visits)
    assert found.visits_by_access == Counter(each for visit in visits for each in visit.access)
    workshop = sum(visit.activities["workshop"] for visit in visits)
    assert found.seconds_by_activity["workshop"] == pytest.approx(workshop, abs=1)


def test_trial_plays_before_the_opening_are_left_out(open_store, count, tmp_path):
    fill_log(tmp_path, 400)
    store, opening = open_store(), date.today() - timedelta(30)
    store.save(replace(store.settings, opening_date=opening))
    found = count(store, first=date(2000, 1, 1))
    assert found.period.first == opening
    assert found.games == sum(game.started.date() >= opening for game in store.visits.rows()) < 50


@pytest.mark.parametrize(
    "damage",
    [
        "started = 'x' || substr(started, 2)",
        "started = substr(started, 1, 12) || 'x' || substr(started, 14)",
        "started = '2027-02-31T10:00:00+00:00'",
        "started = CAST(x'ff' AS TEXT)",
        "started = 'now'",
        "started = NULL",
        "seconds = 'long'",
        "kind = x'00'",
        "sides = x'00ff'",
        "score = 'high'",
    ],
)
def test_a_bad_row_is_reported_and_costs_no_other(open_store, count, tmp_path, damage):
    store = open_store()
    for seed in 1, 2, 3:
        play(store, seed)
    edit(tmp_path, f"UPDATE visits SET {damage} WHERE seed = 2")
    with Logs(tmp_path) as logs:
        assert [game.seed for game in logs.rows(Game)] == [1, 3]
    assert (count(store).games, count(store).left_out) == (2, {"unreadable": 1})
    assert not store.problems


def test_a_score_stands_among_fair_games_of_its_set_up(open_store, tmp_path):
    store = open_store()
    assert store.visits.standing(ROOMS, 5) == (None, 0, 0)
    play(store, 1, score=90)
    edit(tmp_path, "UPDATE visits SET started = '2020-01-01T10:00:00+00:00'")
    for seed, score in enumerate([10, 20, 30, 40], 2):
        play(store, seed, score=score)
    play(store, 6, score=99, hinted=True)
    play(store, 7, score=99, variant="oracle")
    play(store, 8, "staff", score=99)
    play(store, 9, "replay", score=99)
    play(store, 10, score=30)
    standing = store.visits.standing(ROOMS, 30)
    assert (standing, standing.tenths) == ((40, 2, 5), 4)
    assert store.visits.standing(replace(ROOMS, size=6), 30).games == 0
