import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from desktop.games.bullseye.check import KNOWN, begin, check, choose, keep_to_the_end
from desktop.games.bullseye.party import Party, Rival
from desktop.games.bullseye.screen import BullseyeScreen
from desktop.games.bullseye.tally import Tally
from desktop.kiosk.demo import Demo
from desktop.play.review.trail import Cause, legs
from desktop.ui.panel import box_within
from desktop.ui.phrases import percent
from engine.bullseye import solver
from engine.bullseye.events import ChoiceMade
from engine.bullseye.score import look_back
from engine.bullseye.table import KEEP, THROW_ALL

OFF_TARGET = replace(KNOWN, seed=6)  # the target is 10, and the first throws are 5 and 13


def opened(robot, settings=KNOWN, rival=Rival.FOAL):
    robot.click("Bullseye: Quick play")
    return begin(robot, settings, Party(rival))


def play_best(robot):
    game = robot.on(BullseyeScreen)
    while not game.finale:
        is_choice = len(game.match.choices) > 1
        choose(robot, game.advisor.best(game.match.state) if is_choice else KEEP)
    return game


def last_row(robot):
    return list(robot.exhibit.store.visits.rows())[-1]


def test_the_self_test_passes(robot):
    check(robot)


def test_quick_play_is_against_the_foal_with_three_letters(robot):
    robot.click("Bullseye: Quick play")
    game = robot.on(BullseyeScreen)
    assert (game.settings.sides, game.settings.letters) == ((6, 6, 6), 3)
    assert game.party.rival is Rival.FOAL


def test_picking_dice_shows_where_the_sum_could_land_and_what_the_button_will_do(robot):
    game = opened(robot)
    choose(robot)
    line = game.view.board.range
    assert (line.view.target, line.view.spread, game.main.accessibleName()) == (8, None, "Keep")
    robot.click("Die 3: 4")
    assert line.view.spread.chances == pytest.approx(dict.fromkeys(range(5, 11), 1 / 6))
    robot.click("Die 1: 3")
    assert line.view.spread.chances[8] == pytest.approx(1 / 6)
    assert (min(line.view.spread.chances), max(line.view.spread.chances)) == (3, 13)
    robot.click("Die 3: 4", "How to play", "Got it", "Throw again")
    robot.wait(lambda: game.dealer.asks_visitor)
    made = next(step for step in game.playback.steps if isinstance(step, ChoiceMade))
    assert (made.choice, made.after.hands[0]) == ((0,), (4, 1, 4))


def test_a_tap_on_the_scene_never_chooses(robot):
    game = opened(robot)
    choose(robot)
    state = game.match.state
    for _ in range(3):
        robot.press(game.view.board.range)
        robot.pass_time(1)
    assert game.match.state == state


def test_the_rivals_dice_are_seen_to_be_picked_up_before_they_are_thrown(robot):
    game = opened(robot, OFF_TARGET)
    choose(robot)
    robot.clock.set_speed(0)
    robot.click("Keep")
    seen = []
    while not game.dealer.asks_visitor:
        assert not game.main.isEnabled()
        robot.pass_time(0.1)
        seen.append(game.view.board.places[1].hand.picked)
    assert list(dict.fromkeys(seen)) == [KEEP, (0,), (0, 1), THROW_ALL]


def test_perfect_play_scores_100_and_sets_the_record(robot):
    opened(robot)
    game = play_best(robot)
    assert {"Score: 100 of 100", "Today’s best score!"} <= set(robot.texts())
    row = last_row(robot)
    assert (row.kind, row.variant, row.score, row.hinted) == ("bullseye", "foal", 100, False)
    assert (row.steps, row.won) == (game.match.state.table.round, game.match.ending.loser == 1)
    assert game.finale.working.result == "rev"
    robot.click("Luck or skill?")
    assert "Every choice you made was the best!" in robot.texts()
    found = look_back(game.advisor.solution, game.settings, game.playback.steps, seat=0)
    stars = [leg for leg in legs(found) if leg.cause is Cause.CHOICE]
    assert len(stars) == row.steps  # none for starting a round


def test_a_hint_gives_each_choices_value_and_forfeits_the_record(robot):
    game = opened(robot)
    choose(robot)
    robot.click("Hint")
    assert str(game.teacher.pointer.tip.text) == "Games with hints set no record."
    options = game.view.board.hint.options
    assert [option.accessibleName() for option in options if option.is_best] == ["Keep: 59%"]
    robot.click("Throw the 3 and the 4: 48%")
    assert game.view.picked == (0, 2)
    robot.click("Keep: 59%", "Hint")
    assert game.view.board.places[1].isVisible()
    play_best(robot)
    assert "Games with hints set no record." in robot.texts()
    assert robot.exhibit.store.visits.standing(game.setup, 0, "foal").best_today is None


@pytest.mark.parametrize(
    ("share", "shown"), [(-2e-16, "0%"), (-0.0, "0%"), (3e-15, "0%"), (1e-6, "under 1%")]
)
def test_rounding_noise_is_no_chance(qapp, share, shown):
    assert str(percent(share)) == shown


def test_play_again_is_the_gold_button_and_brings_the_tally(robot):
    game = opened(robot)
    assert not robot.visible(Tally)
    keep_to_the_end(robot)
    assert game.main.accessibleName() == "Play again"
    robot.click("Play again")
    assert robot.visible(Tally)


@pytest.mark.parametrize("seed", [3, 6])
def test_the_hand_and_its_words_hide_no_number_and_no_news(robot, seed):
    game = opened(robot, replace(KNOWN, seed=seed))
    robot.clock.set_speed(0)
    pointer, line, checked = game.teacher.pointer, game.view.board.range, set()
    for control in game.main, game.view.board.places[0].dice[1], game.main:
        robot.press(control)
        for _ in range(40):
            robot.pass_time(0.5)
            numerals = line.line.rail.inset(0, line.line.rail.h * 0.12)
            clear = box_within(game, line, numerals), box_within(game, game.view.news)
            if pointer.tip and not pointer.is_moving:
                checked.add(str(pointer.tip.text))
                hand, *words = pointer.covered()
                hidden = hand.inset(24), *words  # the corners of a hand are empty
                assert not [a for a in hidden for b in clear if a.rect.intersects(b.rect)]
    assert {"Get close to the target.", "You could land here."} <= checked


def test_the_oracle_makes_no_mistake(robot):
    robot.click("Bullseye: Set up", "Oracle: Plays perfectly", "Start")
    game = robot.on(BullseyeScreen)
    keep_to_the_end(robot)
    found = look_back(game.advisor.solution, game.settings, game.playback.steps, seat=0)
    assert found.opponent_cost == 0 < found.own_cost
    assert last_row(robot).variant == "oracle"


def test_two_friends_set_up_take_turns_and_keep_a_running_score(robot):
    robot.click("Bullseye: Set up", "Friend: Take turns here", "Names, dice, word")
    robot.spell("Ada")
    robot.click("Next", "Next", "Die 1: less", "Next")
    robot.spell("a")
    robot.click("Next")
    assert "The word needs 2 to 5 letters." in robot.texts()
    robot.spell("x")
    robot.click("Next")
    robot.spell("b")
    robot.click("Start")
    game = robot.on(BullseyeScreen)
    assert (game.settings.sides, game.settings.word, game.settings.key) == ((5, 6, 6), "ax", "b")

    for lit, news in ([True, False], "Ada’s turn"), ([False, True], "Orange’s turn"):
        choose(robot)
        places = game.view.board.places
        assert [place.lit for place in places] == lit == [p.dice[0].isVisible() for p in places]
        assert news in robot.texts()
    choose(robot, (1,))
    keep_to_the_end(robot)
    wins = (1, 0) if game.match.ending.loser else (0, 1)
    assert last_row(robot).score is None
    robot.click("Ada: Luck or skill?", "Back", "Rematch")
    rematch = robot.on(BullseyeScreen)
    assert rematch.party == Party(Rival.FRIEND, ("Ada", ""), wins)
    keep_to_the_end(robot)
    robot.click("Replay this game")
    assert robot.on(BullseyeScreen).party.wins == wins


def test_the_hand_teaches_each_rule_once(robot):
    game = opened(robot, OFF_TARGET)
    robot.clock.set_speed(0)
    pointer, said = game.teacher.pointer, []

    def listen():
        for _ in range(16):
            if pointer.tip and str(pointer.tip.text) and str(pointer.tip.text) not in said[-1:]:
                said.append(str(pointer.tip.text))
            robot.pass_time(1)

    assert pointer.tip
    robot.click("Roll the dice")
    listen()
    robot.press(game.view.board.places[0].dice[0])
    listen()
    assert said == [
        "Get close to the target.",
        "Pick up dice to throw them again.",
        "You could land here.",
    ]
    while not game.finale:
        robot.press(game.main)
        listen()
    assert said[3:5] == ["Farther away takes a letter.", "A full rack loses."]
    assert len(said) == len(set(said))
    robot.pass_time(2)
    robot.click("Play again")
    assert not robot.on(BullseyeScreen).teacher.pointer.tip


@pytest.mark.parametrize("less_motion", [False, True])
def test_a_whole_game_needs_only_the_keyboard(robot, less_motion):
    robot.exhibit.pace.reduced = less_motion
    game = opened(robot)
    while not game.finale:
        if len(game.match.choices) > 1:
            robot.key(Qt.Key.Key_2)
        robot.key(Qt.Key.Key_Return)
        robot.wait(lambda: game.dealer.asks_visitor or game.finale)
    steps = game.playback.steps
    assert {step.choice for step in steps if isinstance(step, ChoiceMade) and not step.seat} == {
        (1,)
    }


def test_a_screen_reader_is_told_each_step(robot):
    game = opened(robot)
    choose(robot)
    choose(robot, (0,))
    assert [str(game.spoken(step)) for step in game.playback.steps] == [
        "Round 1. Target: 8",
        "Target: 8. You: 3 + 1 + 4 = 8, Bullseye!",
        "You: Throw the 3, 4 + 1 + 4 = 9, 1 away",
        "Target: 8. You: 4 + 1 + 4 = 9, 1 away. Foal: 4 + 2 + 1 = 7, 1 away",
        "Foal: Keep, 4 + 2 + 1 = 7, 1 away",
        "You: 4 + 1 + 4 = 9, 1 away. Foal: 4 + 2 + 1 = 7, 1 away. A tie: no letter moves.",
    ]


def test_leaving_in_mid_choice_logs_an_unfinished_game(robot):
    opened(robot)
    choose(robot)
    robot.click("Die 1: 3", "Hint", "Home")
    robot.pass_time(5)
    assert (last_row(robot).finished, len(robot.exhibit.screens.pile)) == (False, 1)


def test_the_idle_reset_in_mid_choice_ends_the_game(robot, attendant):
    game = opened(robot)
    choose(robot)
    robot.click("Die 1: 3")
    settings = robot.exhibit.settings
    for _ in range(settings.idle_seconds + settings.countdown_seconds):
        attendant.tick()
    assert game not in robot.exhibit.screens.pile
    assert not last_row(robot).finished


def test_the_game_is_solved_off_the_ui_thread(robot, monkeypatch):
    threads, solve = [], solver.solve

    def watched(*setup):
        threads.append(threading.current_thread())
        return solve(*setup)

    monkeypatch.setattr(solver, "solve", watched)
    opened(robot, rival=Rival.ORACLE)
    keep_to_the_end(robot)
    assert threads and threading.main_thread() not in threads


def test_the_demo_plays_to_the_end_and_logs_nothing(robot):
    Demo(robot.exhibit, "bullseye")
    game = robot.on(BullseyeScreen)
    robot.wait(lambda: game.finale)
    assert not list(robot.exhibit.store.visits.rows())
