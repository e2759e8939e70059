import pytest

from desktop.games.rooms.choreography import DRAINING, IMPACT
from desktop.games.rooms.screen import RoomsScreen
from desktop.games.temple.actors import occupant
from desktop.play.actors import Sprite, Tag
from engine.rooms.events import Character, Prize
from engine.rooms.rules import MONSTER_POINTS, PRIZE_POINTS


def start(robot, rooms, seed=""):
    robot.click("Monster Battle: Set up")
    robot.spell(rooms)
    robot.click("Next")
    robot.spell(seed)
    robot.click("Start")
    return robot.on(RoomsScreen)


def test_the_reference_walk_by_mouse_alone(robot, qtmodeltester):
    game = start(robot, "10", "86578")
    qtmodeltester.check(game.history)
    shown = [game.view.vitals.accessibleName()]
    for number in range(1, 6):
        robot.click("Open the door")
        robot.wait(lambda number=number: len(game.history.rows) == number)
        assert game.view.map.accessibleName() == f"Room {number} of 10"
        shown.append(game.view.vitals.accessibleName())
    walk = (50, 0), (32, 1), (4, 1), (9, 1), (15, 1), (0, 1)
    assert shown == [f"{hp} HP, {xp} XP" for hp, xp in walk]
    robot.wait(lambda: game.finale)
    assert {"Bad luck! Your strength ran out in room 5.", "Seed 86578"} <= set(robot.texts())
    [visit] = robot.exhibit.store.visits.rows()
    assert (visit.kind, visit.finished, visit.won, visit.steps) == ("rooms", True, False, 5)


def test_a_fight_shows_blow_block_and_drain_in_turn(robot, slowly):
    game = start(robot, "10", "86578")
    robot.click(*["Open the door"] * 3)
    robot.pass_time(IMPACT - 0.01)
    assert game.view.vitals.hero == Character(32, 1)
    robot.pass_time(sum(DRAINING) / 2 - IMPACT)
    assert 4 < game.view.vitals.hero.hit_points < 32
    tags = {str(actor.text) for actor in game.view.stage.actors if isinstance(actor, Tag)}
    assert tags == {"Hits for 29", "XP blocks 1", "−28 HP"}
    assert "32 − 28 = 4 HP left." in robot.texts()


def figures(game):
    return {actor.art for actor in game.view.stage.actors if isinstance(actor, Sprite)}


def test_a_monster_stays_as_the_hero_goes_on_and_a_beaten_hero_falls(robot, slowly):
    game = start(robot, "10", "86578")
    robot.click(*["Open the door"] * 3)
    robot.pass_time(0.8)
    assert "monster-2" in figures(game)
    robot.click(*["Open the door"] * 7)
    assert game.view.vitals.hero.hit_points == 0
    assert "hero-fallen" in figures(game)
    assert "hero-body" not in figures(game)


def test_the_bar_shows_a_gain_above_the_start(robot):
    vitals, bars = start(robot, "10").view.vitals, []
    for points in 50, 65:
        vitals.change(Character(points, 0), Character(points, 0), 1)
        image = vitals.grab().toImage()
        bars.append(image.copy(0, image.height() * 2 // 3, image.width(), image.height() // 3))
    assert bars[0] != bars[1]


def test_victory(robot):
    game = start(robot, "2", "86578")
    robot.click("Auto")
    robot.wait(lambda: game.finale and not game.is_playing())
    assert "You made it!" in robot.texts()
    assert [a.art for a in game.finale.stage.actors if isinstance(a, Sprite)] == ["hero-victory"]


def test_a_picked_seed_is_shown_and_replays(robot):
    game = start(robot, "9999")
    robot.click("To the end")
    path, seed = game.history.rows, game.seed
    assert f"Seed {seed}" in robot.texts()
    robot.click("Replay this game", "To the end")
    assert robot.screen.history.rows == path


def test_quick_play_opens_a_door_on_the_second_click(robot):
    robot.click("Monster Battle: Quick play", "Open the door")
    robot.wait(lambda: robot.screen.view.map.accessibleName() == "Room 1 of 5")


@pytest.mark.parametrize(
    ("rooms", "text"),
    [
        ("5", "Of all who try, 65% get through."),
        ("500", "Of all who try, at most 0.011% get through."),
        ("10000", "Choose from 2 to 9999 rooms."),
    ],
)
def test_the_wizard_answers_as_the_number_changes(robot, rooms, text):
    robot.click("Monster Battle: Set up")
    robot.spell(rooms)
    robot.settle()
    assert text in robot.texts()
    assert robot.screen.page.isComplete() == (rooms != "10000")


def test_monsters_and_prizes_grow_with_their_points():
    monsters = [occupant(Character(points, 0)) for points in MONSTER_POINTS]
    for kind, drawings in (monsters, 7), ([occupant(Prize(p)) for p in PRIZE_POINTS], 6):
        assert len({each.art for each in kind}) == drawings
        assert [each.size for each in kind] == sorted({each.size for each in kind})
