from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.games import catalog
from desktop.shell.numbers.course import ALL_LANDED, STARTS, Stacking, Timetable
from desktop.shell.numbers.piles import play_piles, seeds_around
from desktop.store.settings import Setup
from desktop.ui.box import Box
from engine.dice import game as dice
from engine.dice.events import Player
from engine.dice.settings import DiceSettings
from engine.fields import SEEDS
from engine.rooms import game as rooms
from engine.rooms.settings import RoomsSettings

SETUPS = [
    Setup("dice", (6, 6, 6), 3),
    Setup("dice", (1, 1, 2), 7),
    Setup("dice", (11, 11, 11), 1),
    *(Setup("rooms", None, size) for size in (2, 5, 13, 9999)),
]


def piles_of(setup, first=86578):
    thousand = catalog.study(setup.kind).thousand
    return play_piles(thousand, setup, seeds_around(first, Random(1)), first, lambda *_: None)


@settings(derandomize=True)
@given(st.sampled_from([1, 999_999]) | st.integers(1, 999_999), st.randoms())
def test_a_thousand_legal_seeds_hold_the_visitors(seed, chance):
    seeds = seeds_around(seed, chance)
    assert len(seeds) == 1000
    assert seed in seeds
    assert seeds[0] in SEEDS
    assert seeds[-1] in SEEDS


def test_the_dice_games_are_the_engines():
    piles = piles_of(Setup("dice", (6, 5, 8), 3))
    assert piles.seeds[0] == 86578
    for seed, outcome in zip(piles.seeds, piles.outcomes, strict=True):
        *_, end = dice.play(DiceSettings("Ada", seed, (6, 5, 8), "sun", "a"))
        assert outcome == (end.rounds, end.loser is Player.COMPUTER)


def test_the_walks_are_the_engines():
    piles = piles_of(Setup("rooms", None, 10))
    assert piles.outcomes[0] == (5, False)
    for seed, outcome in zip(piles.seeds, piles.outcomes, strict=True):
        *_, end = rooms.play(RoomsSettings(10, seed))
        assert outcome == (end.rooms_entered, end.survived)
    assert piles.piles[-1].expected == pytest.approx(278.7479691)
    assert len(piles.piles[-1].games) == piles.wins


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.label)
def test_each_game_lies_on_the_pile_that_names_its_length(setup):
    piles = piles_of(setup)
    assert sorted(game for pile in piles.piles for game in pile.games) == list(range(1000))
    assert sum(pile.expected for pile in piles.piles) == pytest.approx(1000)
    for pile in piles.piles[: -1 if setup.kind == "rooms" else None]:
        first, *last = str(pile.name).replace(",", "").replace("+", "–99999").split("–")
        named = range(int(first), int(*last or [first]) + 1)
        assert all(piles.outcomes[game].steps in named for game in pile.games)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.label)
def test_every_game_lands_in_time_and_in_a_place_of_its_own(setup):
    piles = piles_of(setup)
    timetable = Timetable(piles, has_goal=setup.kind == "rooms")
    for now in 0.5, 4, 9, ALL_LANDED:
        landed = {
            game
            for pile, count in zip(piles.piles, timetable.landed(now), strict=True)
            for game in pile.games[:count]
        }
        started = {game for game, start in enumerate(STARTS) if start <= now}
        assert started - landed <= set(timetable.under_way(now))
    assert len(landed) == 1000
    assert timetable.score(ALL_LANDED) == (piles.wins, 1000 - piles.wins)
    columns = [Box(1000 * start, 0, 1000 * (end - start), 200) for start, end in timetable.shares]
    stacking = Stacking(piles.piles, columns, pixel=1)
    slots = {
        slot for at, pile in enumerate(piles.piles) for slot in stacking.slots(at, len(pile.games))
    }
    assert len(slots) == 1000
    assert all(slot.y >= 0 and slot.x >= 0 and slot.right <= 1000 for slot in slots)
