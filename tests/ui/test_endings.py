import pytest

from desktop.games.dice.screen import DiceScreen
from desktop.play.cipher.ceremony import SECONDS
from engine.dice.settings import DiceSettings

WON, LOST = 1, 4  # seeds


def end(robot, seed):
    game = DiceScreen(robot.exhibit, DiceSettings("", seed, (6, 6, 6), "mammoth", "wOw"))
    robot.exhibit.screens.push(game)
    robot.click("To the end")
    return game.finale


@pytest.mark.parametrize(
    ("seed", "backdrop", "headline"),
    [
        (WON, "triumph", "The Computer loses. You win!"),
        (LOST, "storm", "The Computer wins this time"),
    ],
)
def test_the_scene_comes_first_and_then_the_cipher(robot, slowly, seed, backdrop, headline):
    ending = end(robot, seed)
    robot.pass_time(SECONDS - 1)
    assert (ending.backdrop, ending.headline.text()) == (backdrop, headline)
    assert (ending.stage.isVisible(), ending.board.isVisible()) == (True, False)
    robot.pass_time(60)
    assert (ending.stage.isVisible(), ending.board.isVisible()) == (False, True)
    assert ending.board.tiles.text(2) == "HOHHBOC"


def test_with_less_motion_the_scene_waits(robot):
    robot.exhibit.pace.reduced = True
    ending = end(robot, WON)
    robot.pass_time(30)
    assert ending.stage.isVisible()
    robot.click("See the code")
    assert ending.board.isVisible()
    assert ending.board.tiles.text(2) == "HOHHBOC"


def test_a_tap_on_the_scene_goes_on_to_the_wheel(robot, slowly):
    ending = end(robot, LOST)
    robot.pass_time(2)
    robot.press(ending.stage)
    assert ending.board.isVisible()
    assert ending.timeline.running


def test_a_late_click_for_the_code_does_not_pause_it(robot, slowly):
    ending = end(robot, WON)
    robot.pass_time(SECONDS + 2)
    robot.click("See the code")
    robot.press(ending.board)
    assert (ending.board.isVisible(), ending.timeline.running) == (True, True)
    robot.pass_time(3)
    robot.click("Pause")
    assert not ending.timeline.running


def test_the_sums_share_the_wheels_page_in_large_arabic(robot, slowly):
    robot.window.resize(1920, 1080)
    ending = end(robot, WON)
    robot.exhibit.speak("ar")
    robot.exhibit.text_scale = 2
    robot.exhibit.changed.emit()
    robot.pass_time(SECONDS + 4)
    pages = len(robot.screen.pages.spans)
    robot.exhibit.speak("en")
    assert (ending.board.note.isVisible(), pages) == (True, 1)
