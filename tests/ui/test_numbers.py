import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from desktop.games.dice.study import STUDY
from desktop.play.charts import spoken
from desktop.play.charts.spoken import SpokenChart
from desktop.play.charts.thousand import Outcome
from desktop.shell.numbers.course import ALL_LANDED
from desktop.shell.numbers.screen import NumbersScreen
from desktop.ui.look import GOLD
from tests.ui.audit import stale_pixels
from tests.ui.test_research import go, sentence


def page(robot):
    return robot.on(NumbersScreen).thousand


def picture(robot):
    return page(robot).view.grab().toImage()


def gold_in_the_field(robot):
    image, view = picture(robot), page(robot).view
    top = round(view.scene.field.y * view.look.scale)
    rows = range(top + 10, round(view.scene.field.bottom * view.look.scale) - 10)
    return any(image.pixelColor(image.width() // 4, y).name().upper() == GOLD for y in rows)


def test_the_guess_comes_first_and_the_exact_odds_last(robot, slowly):
    go(robot, "The numbers", "Other game", "Monster Battle")
    assert not robot.button("Start").isEnabled()
    go(robot, "700", "Start")
    assert robot.screen.is_playing()
    robot.pass_time(ALL_LANDED)
    assert not gold_in_the_field(robot)
    assert "27.9%" not in " ".join(robot.texts())
    robot.pass_time(5)
    assert gold_in_the_field(robot)
    assert f"{page(robot).piles.wins} got through. You guessed 700." in robot.texts()
    assert "Gold shows the exact odds. Chance to win: 27.9%" in robot.texts()


def test_an_ending_leads_to_its_own_game_among_a_thousand(robot):
    robot.click("Monster Battle: Quick play", "To the end")
    game = robot.screen
    go(robot, "A thousand games", "500", "Start")
    end, piles = game.match.ending, page(robot).piles
    assert robot.screen.setup == game.setup
    assert (piles.seeds[0], piles.outcomes[0]) == (
        game.seed,
        Outcome(end.rooms_entered, end.survived),
    )
    robot.wait(lambda: not robot.screen.is_playing())
    go(robot, "Again")
    again = page(robot).piles
    assert again.seeds[0] == game.seed
    assert again.seeds != piles.seeds
    assert not robot.button("Start").isEnabled()
    robot.click("Back")
    assert robot.screen is game


def test_a_frame_depends_on_its_time_alone(robot, slowly):
    go(robot, "The numbers", "500", "Start")
    robot.pass_time(3)
    early = picture(robot)
    robot.pass_time(4)
    assert picture(robot) != early
    assert stale_pixels(robot) == 0
    page(robot).view.show_moment(3)
    assert picture(robot) == early


@pytest.mark.parametrize("way", ["tap", "button", "less motion"])
def test_the_run_can_be_skipped(robot, slowly, way):
    robot.exhibit.pace.reduced = way == "less motion"
    go(robot, "The numbers", "500", "Start")
    if way != "less motion":
        robot.press(page(robot).view if way == "tap" else robot.button("To the end"))
    assert not robot.screen.is_playing()
    assert gold_in_the_field(robot)


def test_the_pages_go_round_and_speak_of_winning(robot):
    robot.exhibit.screens.push(NumbersScreen(robot.exhibit, STUDY.start))
    go(robot, "500", "Start")
    robot.wait(lambda: not robot.screen.is_playing())
    go(robot, "Who wins?")
    assert sentence(robot).endswith("At the very worst it is 12%.")
    none_held = robot.screen.view.figure.series[0].values
    assert none_held[0] == pytest.approx(0.5)
    assert none_held[-1] > 0.8
    go(robot, "Sums", "A thousand games")
    assert page(robot).isVisible()


def test_a_game_that_is_off_is_not_on_offer(robot):
    robot.exhibit.save(games_off=("dice",))
    go(robot, "The numbers")
    assert robot.screen.setup.kind != "dice"
    go(robot, "Other game")
    with pytest.raises(LookupError):
        robot.button("HorseDiceCipher")


def test_a_screen_reader_gets_every_value(robot, monkeypatch):
    said = []
    monkeypatch.setattr(spoken, "announce", lambda _, text: said.append(str(text)))
    go(robot, "The numbers", "For teachers", "Sums")
    [chart] = robot.visible(SpokenChart)
    description = QAccessible.queryAccessibleInterface(chart).text(QAccessible.Text.Description)
    readings = description.splitlines()
    assert len(readings) == 7
    assert readings[3] == "Sum of three dice: 6; 3×3×3, 7 letters: 25.9%"
    chart.setFocus()
    for key in Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_End, Qt.Key.Key_Left:
        robot.key(key)
    assert said == [readings[0], readings[1], readings[6], readings[5]]


def test_visitors_start_on_the_quick_game_and_teachers_on_their_own(robot):
    go(robot, "The numbers")
    assert (robot.screen.setup.sides, robot.screen.setup.size) == ((6, 6, 6), 3)
    go(robot, "Other game", "HorseDiceCipher")
    assert robot.screen.setup == STUDY.quick
    go(robot, "For teachers")
    assert robot.screen.setup == STUDY.start


def test_the_hand_asks_for_a_guess_and_wins_end_under_losses(robot):
    go(robot, "The numbers")
    assert page(robot).pointer.tip
    go(robot, "500", "Start")
    assert not page(robot).pointer.tip
    robot.wait(lambda: not robot.screen.is_playing())
    piles, view = page(robot).piles, page(robot).view
    feet = {True: [], False: []}
    for game in piles.piles[1].games:
        feet[piles.outcomes[game].won].append(round(view.scene.place(game, view.now)[1]))
    assert min(feet[True]) >= max(feet[False])
