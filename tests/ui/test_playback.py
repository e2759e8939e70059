import pytest

from desktop.games import catalog
from desktop.games.dice.choreography import TAKING
from desktop.games.dice.screen import DiceScreen
from desktop.play.playback import Moment
from engine.dice.settings import SAMPLE


@pytest.fixture
def heard(robot, monkeypatch):
    sounds = []
    monkeypatch.setattr(robot.exhibit.sounds, "play", sounds.append)
    return sounds


@pytest.fixture
def game(robot, slowly):
    robot.exhibit.screens.push(game := DiceScreen(robot.exhibit, SAMPLE))
    robot.pass_time(1)
    return game


@pytest.mark.parametrize("kind", catalog.KINDS)
def test_a_scene_is_drawn_from_the_moment_alone(robot, slowly, kind):
    robot.exhibit.screens.push(game := catalog.launcher(kind).quick_play(robot.exhibit))
    robot.pass_time(1)
    for _ in range(3):
        if game.match.choices:
            game.match.play_on()
            game.playback.skip()
    first, second, *_ = game.playback.steps

    def picture(*moments):
        for moment in moments:
            game.scene.present(moment)
            robot.breathe()
            robot.settle()
        return game.scene.grab().toImage()

    early, late = Moment([first], second, 0.3), Moment([first], second, 2.4)
    truth = picture(early)
    assert picture(late) != truth
    assert picture(early) == truth
    assert picture(Moment([], first, 1.7), early) == truth


def test_sounds_come_at_their_moments(robot, game, heard):
    robot.click("Roll the dice")
    assert heard == []
    robot.pass_time(0.4)
    assert heard == ["dice"]
    robot.pass_time(TAKING[1] - 0.4)
    assert heard == ["dice", "tile"]


def test_a_hurried_step_is_silent(robot, game, heard):
    robot.click("Roll the dice", "Roll the dice")
    robot.pass_time(5)
    assert heard == []


def test_without_motion_a_step_has_only_its_last_sound(robot, game, heard):
    robot.exhibit.pace.reduced = True
    robot.click("Roll the dice")
    assert (heard, len(game.history.rows)) == (["tile"], 1)


def test_auto_is_a_seat_that_waits_for_each_step_to_be_seen(robot, game):
    robot.click("Auto")
    robot.pass_time(game.playback.script.seconds + 0.01)
    assert (game.match.state.rounds, len(game.history.rows)) == (1, 1)
    robot.pass_time(game.playback.script.rest + 0.01)
    assert (game.match.state.rounds, len(game.history.rows)) == (2, 1)
    robot.click("Pause")
    robot.pass_time(10)
    robot.pass_time(10)
    assert game.match.state.rounds == 2


@pytest.mark.parametrize("reduced", [False, True])
def test_a_new_screen_fades_in_unless_motion_is_reduced(robot, slowly, reduced):
    robot.exhibit.pace.reduced = reduced
    robot.click("Access")
    assert robot.window.screens.is_fading != reduced
    faint = robot.window.screens.grab().toImage()
    robot.pass_time(0.2)
    assert not robot.window.screens.is_fading
    assert (robot.window.screens.grab().toImage() == faint) == reduced
