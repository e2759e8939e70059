import subprocess
import sys

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from engine.errors import InputError
from engine.fields import SEEDS
from engine.game import IllegalChoice, play_out
from engine.rooms.events import Character, Prize
from engine.treasure import game
from engine.treasure.events import Doors, RunEnded, Way, WentHome
from engine.treasure.game import TreasureState
from engine.treasure.rules import chance_to_fall
from engine.treasure.settings import TreasureSettings, parse_stages

OPEN, CLOSED, HOME = Way
TEMPLE = (
    Doors(Character(30, 1), Prize(5)),
    Doors(None, Character(20, 0)),
    Doors(Prize(10), Character(10, 0)),
)


def run(*ways, state=None):
    return list(play_out(game, state or TreasureState(TEMPLE), lambda now: ways[len(now.ways)]))


def test_a_monster_drops_its_hit_points_in_gold_whatever_is_deflected():
    first, second, _, end = run(OPEN, CLOSED, OPEN)
    assert (first.met.entered.after, first.gold) == (Character(20, 1), 30)
    assert (second.met.entered.after, second.gold) == (Character(1, 1), 50)
    assert end == RunEnded(False, 50, TEMPLE, (OPEN, CLOSED, OPEN))


def test_a_fall_loses_all_the_gold_in_the_last_stage_too():
    *_, last, end = run(OPEN, CLOSED, CLOSED)
    assert (last.fork.gold, last.gold, last.following) == (50, 0, None)
    assert (end.fell, end.gold) == (True, 0)


def test_going_home_keeps_the_gold():
    first, home, end = run(OPEN, HOME)
    assert home == WentHome(first.following)
    assert end.gold == 30


def test_no_choice_is_taken_after_the_end():
    state, _ = game.apply(TreasureState(TEMPLE), HOME)
    with pytest.raises(IllegalChoice):
        game.apply(state, OPEN)


def test_a_seed_always_fills_the_same_temple():
    assert game.start(TreasureSettings(3, 42)).temple == (
        Doors(Prize(5), Prize(6)),
        Doors(Prize(6), Prize(10)),
        Doors(Character(12, 1), Character(23, 0)),
    )


@seed(1)
@given(st.sampled_from(SEEDS), st.lists(st.sampled_from((OPEN, CLOSED)), min_size=7, max_size=7))
def test_no_choice_shifts_a_later_draw(number, ways):
    state = game.start(TreasureSettings(7, number))
    *steps, _ = run(*ways, state=state)
    assert [step.met.room for step in steps] == [
        doors[way] for doors, way in zip(state.temple, ways[: len(steps)], strict=False)
    ]


@pytest.mark.parametrize(
    ("hero", "monsters"), [((31, 0), 0), ((30, 0), 1), ((30, 1), 0), ((10, 0), 21), ((15, 2), 14)]
)
def test_the_chance_to_fall_counts_the_monsters_that_are_too_strong(hero, monsters):
    assert chance_to_fall(Character(*hero)) == pytest.approx(monsters / 21 / 2)


@pytest.mark.parametrize("text", ["2", "11", "", "seven", "-3", "٧"])
def test_other_numbers_of_stages_are_refused(text):
    with pytest.raises(InputError):
        parse_stages(text)


def test_the_rules_load_no_numpy(pytestconfig):
    code = "import sys, engine.analysis, engine.treasure.game; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath, check=True)
