import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from desktop.games.treasure.amounts import Badge
from desktop.games.treasure.check import check, take
from desktop.games.treasure.choreography import frame, script, waiting
from desktop.games.treasure.props import Ground
from desktop.games.treasure.screen import TreasureScreen
from desktop.games.treasure.study import STUDY
from desktop.games.treasure.wording import hint_decimals
from desktop.play.actors import Sprite
from desktop.store.settings import Setup
from engine.game import play_out
from engine.treasure import game as rules
from engine.treasure.events import Way
from engine.treasure.settings import STAGE_COUNTS, TreasureSettings

OPEN, CLOSED, HOME = Way
# Seed 12's open doors: a monster of 18, a prize of 8, a monster of 25, and then a fatal one.
SETTINGS = TreasureSettings(7, 12)


@pytest.fixture
def game(robot):
    robot.exhibit.screens.push(TreasureScreen(robot.exhibit, SETTINGS))
    robot.breathe()
    return robot.on(TreasureScreen)


def signs(game):
    return [game.view.signs[way].accessibleName() for way in Way]


def ending(robot, game):
    robot.wait(lambda: game.finale and not game.is_playing())
    return robot.texts()


def figures(game):
    return {actor.art for actor in game.view.stage.actors if isinstance(actor, Sprite)}


def test_quick_play_is_one_click_from_seven_stages(robot):
    robot.click("Treasure Run: Quick play")
    assert robot.on(TreasureScreen).setup == Setup("treasure", None, 7)


def test_the_wizard_sets_the_stages_and_says_what_they_are_worth(robot):
    robot.click("Treasure Run: Set up", "Stages: less", "Stages: less")
    robot.settle()
    assert "The Oracle brings home 45 gold on average." in robot.texts()
    robot.click("Next", "Start")
    assert robot.on(TreasureScreen).settings.stages == 5


def test_each_sign_says_what_its_way_would_bring(robot, game):
    assert signs(game) == [
        "Open door: A harpy, −18 HP, 18 gold, +1 XP",
        "Closed door: Chance of falling: 0%",
        "Go home: 0 gold",
    ]
    take(robot, OPEN, OPEN, OPEN)
    assert signs(game) == [
        "Open door: A hydra is too strong!",
        "Closed door: Chance of falling: 33%",
        "Go home: 43 gold",
    ]


@pytest.mark.parametrize("way", Way)
def test_a_door_in_the_scene_can_be_tapped(robot, game, way):
    spot = game.view.way_box(way).centre * game.look.scale
    point = game.view.mapTo(robot.window, QPointF(spot)).toPoint()
    QTest.mouseClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert game.match.state.ways == (way,)


def test_a_run_by_keyboard_alone(robot, game):
    for _ in range(3):
        robot.key(Qt.Key.Key_Return)
        robot.wait(lambda: game.dealer.asks_visitor)
    robot.key(Qt.Key.Key_Backtab)
    robot.key(Qt.Key.Key_Space)
    assert "Home, with 43 gold!" in ending(robot, game)


def test_a_tap_during_a_fight_ends_it_and_makes_no_choice(robot, slowly, game):
    robot.press(game.view.signs[OPEN])
    robot.pass_time(1)
    robot.press(game.view.signs[HOME])
    assert game.match.state.ways == (OPEN,)
    assert game.view.vitals.accessibleName() == "32 HP, 1 XP"


def test_the_closed_door_gives_nothing_away(robot, slowly, game):
    assert {"monster-2", "monster-3"} & figures(game) == {"monster-2"}
    robot.press(game.view.signs[CLOSED])
    robot.pass_time(0.5)
    assert "monster-3" in figures(game)


def test_a_beaten_monster_sees_stars_as_its_gold_flies(robot, slowly, game):
    robot.press(game.view.signs[OPEN])
    robot.pass_time(3)
    assert {"monster-2", "star", "coin"} <= figures(game)


@pytest.mark.parametrize("seed", range(1, 9))
def test_each_step_ends_on_the_picture_that_the_next_begins_with(seed):
    ground, start = Ground(0, 1920, 600, 0.8), rules.start(TreasureSettings(7, seed))
    *steps, _ = play_out(rules, start, lambda _: CLOSED)
    for step in steps[:-1]:
        assert frame(ground, step, script(step).seconds) == waiting(ground, step.following)


def test_going_home_is_logged_and_compared_with_the_oracle(robot, game, qtmodeltester):
    take(robot, OPEN, OPEN, OPEN, HOME)
    assert {"Home, with 43 gold!", "Today’s best score!"} <= set(ending(robot, game))
    qtmodeltester.check(game.history)
    [row] = robot.exhibit.store.visits.rows()
    assert (row.kind, row.won, row.steps, row.score, row.hinted) == ("treasure", True, 4, 43, False)
    robot.click("The other doors")
    assert {
        "You brought home 43 gold.",
        "The Oracle plays perfectly. It brought home 68 gold.",
    } <= set(robot.texts())


def test_play_again_is_the_gold_button_at_the_ending_and_on_the_map(robot, game):
    take(robot, HOME)
    ending(robot, game)
    assert game.main.accessibleName() == "Play again"
    robot.click("The other doors")
    robot.press(robot.screen.main)
    assert robot.on(TreasureScreen) is not game
    assert len(robot.exhibit.screens.pile) == 2


def test_the_map_names_the_stage_whose_doors_show(robot, game):
    assert game.view.map.accessibleName() == "Stage 1 of 7"
    take(robot, OPEN)
    assert game.view.map.accessibleName() == "Stage 2 of 7"


def test_an_empty_room_is_not_named_over_the_next_doors(robot):
    runs = (TreasureSettings(7, seed) for seed in range(1, 200))
    settings = next(each for each in runs if rules.start(each).fork.shown.room is None)
    robot.exhibit.screens.push(game := TreasureScreen(robot.exhibit, settings))
    robot.breathe()
    take(robot, OPEN)
    assert str(game.view.news.caption) == "That room was empty. Pick a door!"


@pytest.mark.parametrize(
    ("worth", "decimals"),
    [((55.3, 45, 45.2), 0), ((43, 43, 0), 0), ((43.3, 43, 0), 1), ((43.03, 43, 0), 2)],
)
def test_a_hint_has_decimals_only_to_tell_the_best_apart(qapp, worth, decimals):
    assert hint_decimals(dict(zip(Way, worth, strict=True))) == decimals


def test_a_fall_loses_the_gold_and_was_the_costliest_choice(robot, game):
    take(robot, OPEN, OPEN, OPEN, OPEN)
    assert "The temple keeps its gold" in ending(robot, game)
    robot.click("Luck or skill?", "Costliest choice")
    assert {
        "You chose: Open door",
        "What you could expect: 0 gold",
        "The best: Go home",
        "What you could expect: 43 gold",
    } <= set(robot.texts())


def test_a_hint_values_each_way_and_forfeits_the_record(robot, game):
    take(robot, OPEN, OPEN, OPEN)
    robot.click("Hint")
    robot.settle()
    badges = [actor for actor in game.view.stage.actors if isinstance(actor, Badge)]
    assert {"0", "38", "43"} <= {str(badge.amounts[0].text) for badge in badges}
    assert game.view.pointer.tip.target() == game.view.spot_on(HOME)
    take(robot, HOME)
    assert "Games with hints set no record." in ending(robot, game)
    assert robot.exhibit.store.visits.standing(game.setup, 0).best_today is None


def test_the_hand_teaches_one_rule_at_a_time_in_the_first_game_only(robot, slowly, game):
    pointer, said = game.view.pointer, []
    for _ in range(3):
        said.append(str(pointer.tip.text))
        robot.pass_time(4)
    assert said == [
        "A monster takes HP, but drops gold.",
        "This one is a surprise.",
        "Pick a door!",
    ]
    take(robot, OPEN)
    assert pointer.tip.target() == game.view.spot_on(HOME)
    robot.pass_time(4)
    assert pointer.tip is None
    take(robot, OPEN)
    assert pointer.tip is None
    take(robot, OPEN)
    assert str(pointer.tip.text) == "At 0 HP, all your gold is lost."
    take(robot, HOME)
    robot.clock.set_speed(200)
    ending(robot, game)
    robot.click("Luck or skill?", "Play again")
    assert robot.on(TreasureScreen) is not game
    assert robot.screen.view.pointer.tip is None


def test_with_less_motion_the_outcome_can_still_be_read(robot, game):
    robot.exhibit.pace.reduced = True
    robot.press(game.view.signs[OPEN])
    assert "A harpy takes 18 HP, and drops 18 gold!" in robot.texts()
    assert game.dealer.asks_visitor


@pytest.mark.parametrize("seconds", [0, 1.1, 3])
def test_leaving_in_mid_choice_logs_an_unfinished_game(robot, slowly, game, seconds):
    robot.click("Hint")
    robot.press(game.view.signs[CLOSED])
    robot.pass_time(seconds)
    robot.click("Home")
    robot.pass_time(10)
    [row] = robot.exhibit.store.visits.rows()
    assert not row.finished


def test_on_auto_the_oracle_plays(robot, game):
    game.match.set_auto(True)
    assert game.view.pointer.tip is None
    assert "Home, with 68 gold!" in ending(robot, game)


@pytest.mark.parametrize("stages", STAGE_COUNTS)
def test_the_map_of_best_play_goes_home_from_a_fatal_door(qapp, stages):
    chart = STUDY.topics[1].figure(Setup("treasure", None, stages))
    weakest = chart.series[-1].values
    assert (weakest[0], weakest[-1]) == (OPEN, HOME)


def test_the_self_test_plays_a_run_to_its_review(robot):
    check(robot)
    assert robot.exhibit.screens.pile[1].match.ending.gold == 43
