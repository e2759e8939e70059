import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWizard

from desktop.games.dice.choreography import TAKING, script
from desktop.games.dice.screen import DiceScreen
from desktop.games.dice.wizard import DiceWizard
from desktop.shell.home import Home
from desktop.ui.entry import Entry
from engine.dice.events import Player
from engine.dice.game import play
from engine.dice.settings import SAMPLE, DiceSettings
from tests.ui.audit import stale_pixels

*ROUNDS, ENDING = play(SAMPLE)


@pytest.fixture
def sample(robot):
    robot.click("HorseDiceCipher: Set up", "Sample game", "Start")
    return robot.on(DiceScreen)


def field(robot):
    return robot.visible(Entry)[0].field


def test_the_sample_game_by_mouse_alone(robot):
    robot.click("HorseDiceCipher: Set up")
    assert robot.on(DiceWizard).findChild(QWizard).isVisible()
    for answer in "Scooby", "86578":
        robot.spell(answer)
        robot.click("Next")
    robot.click(*["Die 1: less", "Die 2: less", "Die 3: less"] * 3, "Next")
    for answer in "tacocat", "dogZ":
        robot.spell(answer)
        robot.click("Next")
    robot.click("Start")
    game = robot.on(DiceScreen)
    assert game.settings == SAMPLE
    for played in ROUNDS:
        robot.click("Roll the dice")
        robot.wait(lambda played=played: len(game.history.rows) == played.number)
        assert str(game.table.round.caption) == f"Round {played.number}"
        assert tuple(pose.value for pose in game.table.mediator.poses) == played.mediator.dice
        for player, place in game.table.places.items():
            assert tuple(pose.value for pose in place.tray.poses) == played.turn(player).dice
            assert place.rack.held == played.turn(player).after
    robot.wait(lambda: game.finale and not game.is_playing())
    board = game.finale.board
    assert board.tiles.accessibleName().endswith("Key D O G Z D O G. Secret W O I M F O Z")
    assert "Scooby loses this time" in robot.texts()
    assert "Seed 86578" in str(game.finale.caption)


def test_quick_play_rolls_on_the_second_click(robot):
    robot.click("HorseDiceCipher: Quick play", "Roll the dice")
    game = robot.on(DiceScreen)
    assert "Round 1" in robot.texts()
    assert len(game.settings.word) == 3


def test_surprises_alone_make_a_game(robot):
    robot.click("HorseDiceCipher: Set up", *["Surprise me", "Next"] * 5, "Start", "To the end")
    assert robot.on(DiceScreen).finale


@pytest.mark.parametrize(
    ("pages", "typed", "cause"),
    [
        (0, "R2D2", "A name can’t have digits in it."),
        (0, "b" * 5000, "A name needs 2 to 8 characters."),
        (0, "Fuck", "Let’s pick something friendlier."),
        (1, "0", "A seed goes from 1 to 999999."),
        (1, "1,000", "Use only the digits 0 to 9."),
        (3, "café", "Use only the letters A to Z, without accents."),
        (3, "shit", "Let’s pick something friendlier."),
        (4, "abcdefgh", "The key can’t be longer than the word."),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_answer_shows_its_cause_and_holds_next(robot, pages, typed, cause):
    robot.click("HorseDiceCipher: Set up", *["Surprise me", "Next"] * pages)
    page = robot.screen.page
    field(robot).insert(typed)
    robot.click("Next")
    robot.key(Qt.Key.Key_Return)
    assert cause in robot.texts()
    assert robot.screen.page is page


@pytest.mark.parametrize(("pages", "typed"), [(0, "R"), (1, "0")])
def test_no_cause_is_given_while_the_answer_can_still_become_right(robot, pages, typed):
    robot.click("HorseDiceCipher: Set up", *["Surprise me", "Next"] * pages)
    entry = robot.visible(Entry)[0]
    hint = entry.verdict.text()
    robot.spell(typed)
    assert (entry.value, entry.verdict.text()) == (None, hint)
    robot.click("Next")
    assert entry.verdict.text() != hint


@pytest.mark.parametrize("pages", [0, 1, 3, 4])
@pytest.mark.parametrize("typed", ["shit", "you are a piece of shit, really"])
def test_rude_text_cannot_be_read_in_the_field(robot, pages, typed):
    robot.click("HorseDiceCipher: Set up", *["Surprise me", "Next"] * pages)
    field(robot).insert(typed)
    assert "shit" not in field(robot).displayText()
    field(robot).setText("sun")
    assert field(robot).displayText() == "sun"


def test_a_key_that_would_spell_something_rude_is_refused(robot):
    robot.click("HorseDiceCipher: Set up", *["Surprise me", "Next"] * 3)
    robot.spell("bbbb")
    robot.click("Next")
    robot.spell("rghs")
    assert "That would spell something rude. Try another key." in robot.texts()


def test_three_pebbles_are_refused(robot):
    robot.click("HorseDiceCipher: Set up", "Surprise me", "Next", "Next")
    robot.click(*["Die 1: less", "Die 2: less", "Die 3: less"] * 5)
    robot.settle()
    assert "Three pebbles always tie. Change one of them." in robot.texts()
    robot.click("Next")
    assert robot.screen.page is robot.screen.dice


def test_back_loses_nothing_and_escape_never_blanks(robot):
    robot.click("HorseDiceCipher: Set up", "Sample game", *["Back"] * 5)
    assert field(robot).text() == "Scooby"
    robot.click(*["Next"] * 5)
    assert {"Scooby", "86578", "3 × 3 × 3", "tacocat", "dogZ"} <= set(robot.texts())
    robot.click("Back")
    for _ in range(5):
        assert robot.screen.wizard.isVisible()
        robot.key(Qt.Key.Key_Escape)
    robot.on(Home)


def test_the_wizard_forecasts_the_length(robot):
    robot.click("HorseDiceCipher: Set up", "Sample game")
    robot.settle()
    assert "With 7 letters: about 47 rounds, 3 minutes." in robot.texts()


def test_a_name_stays_text(robot):
    robot.click("HorseDiceCipher: Set up", "Sample game", *["Back"] * 5)
    field(robot).setText("<b>{%n}&")
    robot.click(*["Next"] * 5, "Start", "To the end")
    assert "<b>{%n}& loses this time" in robot.texts()


def test_scores_wait_for_the_animation(robot, sample, slowly):
    robot.settle()
    rack, meter = sample.table.places[Player.VISITOR].rack, sample.table.meter
    robot.click("Roll the dice")
    assert sample.match.state.held == (1, 0)
    robot.pass_time(TAKING[1] - 0.05)
    assert (rack.held, sample.history.rows, meter.share) == (0, [], pytest.approx(0.5))
    assert (sample.table.taking.lit, sample.table.giving.lit) == (True, False)
    robot.press(sample.table.mediator)
    assert (rack.held, len(sample.history.rows)) == (1, 1)
    assert meter.share < 0.49
    assert "Ouch! You take T." in robot.texts()


def test_the_word_shows_only_as_it_is_taken(robot, sample):
    assert not any("TACOCAT" in text.upper() for text in robot.texts())
    rack = sample.table.places[Player.VISITOR].rack
    before, rack.word = rack.grab().toImage(), "another"
    assert rack.grab().toImage() == before


def test_a_click_finishes_the_step_and_a_double_click_is_one(robot, sample, slowly):
    robot.click("Roll the dice", "Roll the dice")
    assert (len(sample.history.rows), sample.dealer.busy) == (1, False)
    point = robot.centre(robot.button("Roll the dice"))
    QTest.mouseDClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert "Round 2" in robot.texts()
    assert (len(sample.history.rows), sample.dealer.busy) == (1, True)


def test_help_holds_auto_play_until_it_is_closed(robot, sample, slowly):
    robot.click("Auto", "How to play")
    assert (len(sample.history.rows), sample.dealer.busy) == (1, False)
    robot.clock.set_speed(500)
    robot.click("Got it")
    robot.wait(lambda: sample.finale)
    assert sample.history.rows == ROUNDS


def test_leaving_mid_throw(robot, sample, slowly):
    robot.click("Auto", "Home")
    robot.on(Home)
    [visit] = robot.exhibit.store.visits.rows()
    assert (visit.finished, visit.seed, visit.sides, visit.size) == (False, 86578, "3x3x3", 7)


@pytest.mark.parametrize("way", ["skip", "reduced", "resize", "language"])
def test_nothing_changes_the_result(robot, sample, way):
    robot.clock.set_speed(60)
    robot.exhibit.pace.reduced = way == "reduced"
    robot.click("Auto")
    for count, size in enumerate([(700, 1200), (1366, 768), (520, 400)]):
        robot.wait(lambda count=count: len(sample.history.rows) > count)
        if way == "resize":
            robot.window.resize(*size)
        elif way == "language":
            robot.speak("de")
            robot.speak("en")
    robot.clock.set_speed(500)
    if way == "skip":
        robot.click("To the end")
    robot.wait(lambda: sample.finale)
    assert (sample.history.rows, sample.match.ending) == (ROUNDS, ENDING)


def test_a_replay_is_the_same_game_and_play_again_deals_a_new_word(robot, sample):
    robot.click("To the end", "Replay this game")
    assert robot.on(DiceScreen).settings == SAMPLE
    assert robot.screen.history.rows == []
    for _ in range(3):
        before = robot.screen.settings
        robot.click("To the end", "Play again")
        assert robot.screen.settings.seed != before.seed
        assert robot.screen.settings.word != before.word
        assert (robot.screen.settings.name, len(robot.screen.settings.word)) == ("Scooby", 7)


def test_history_is_a_sound_model_and_turns_pages(robot, qtmodeltester):
    settings = DiceSettings("Al", 740051, (3, 3, 3), "tacocat", "a")
    robot.exhibit.screens.push(game := DiceScreen(robot.exhibit, settings))
    robot.click("To the end", "History")
    qtmodeltester.check(game.history)
    view = robot.screen.table.view
    assert view.rowAt(view.height() - 9) == 480
    top = view.rowAt(5)
    robot.click("Earlier")
    assert view.rowAt(view.height() - 9) == top - 1


def test_a_round_takes_about_two_and_a_half_seconds():
    assert 2.2 < sum(script(played).seconds for played in ROUNDS) / len(ROUNDS) < 2.9


def test_the_table_can_be_tapped_too(robot, sample):
    robot.press(sample.table.mediator)
    robot.wait(lambda: sample.history.rows)
    assert len(sample.history.rows) == 1


@pytest.mark.parametrize("sides", [(1, 2, 4), (11, 9, 3), (6, 8, 10)])
def test_a_throw_leaves_no_trail(robot, slowly, sides):
    robot.exhibit.screens.push(DiceScreen(robot.exhibit, DiceSettings("Ada", 7, sides, "sun", "a")))
    robot.pass_time(1)
    robot.settle()
    robot.click("Roll the dice")
    for _ in range(24):
        robot.pass_time(0.1)
        assert stale_pixels(robot) == 0
