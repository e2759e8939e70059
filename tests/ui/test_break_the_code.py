import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from desktop.play.cipher.rings import disc_in, spot
from desktop.selftest.fingers import Fingers
from desktop.shell.workshop.banana import Banana
from desktop.shell.workshop.puzzle_screen import FriendsPuzzle, PuzzleScreen
from desktop.shell.workshop.riddles import load_book
from desktop.ui.panel import area, box_within
from desktop.words.languages import built_in_codes
from engine.cipher import decipher
from engine.codebreaking import Puzzle

LEVELS = "Level 1: One wheel", "Level 2: Three dials", "Level 3: Count the letters"
LEFT = Qt.MouseButton.LeftButton


def open_level(robot, level):
    robot.click("Cipher workshop", LEVELS[level - 1])
    return robot.on(PuzzleScreen).bench


def open_puzzle(robot, message, key):
    robot.exhibit.screens.push(FriendsPuzzle(robot.exhibit, Puzzle(message, key)))
    robot.breathe()
    return robot.screen.bench


def drag(robot, dial, *points):
    """One point is a click."""
    window, scale = robot.window.windowHandle(), dial.look.scale
    first, *rest = (dial.mapTo(robot.window, point * scale).toPoint() for point in points)
    QTest.mousePress(window, LEFT, pos=first)
    for point in rest:
        QTest.mouseMove(window, point)
    QTest.mouseRelease(window, LEFT, pos=(first, *rest)[-1])
    robot.pass_time(1)


def on_ring(dial, position):
    return spot(disc_in(area(dial)), position, 0.7, 0).centre


def on_bar(dial, position):
    points = (QPointF(x, area(dial).cy) for x in range(int(area(dial).w)))
    return min(points, key=lambda point: abs(dial.position_at(point) - position))


def test_a_click_brings_a_letter_to_the_top_and_the_text_follows(robot, slowly):
    bench = open_level(robot, 1)
    drag(robot, bench.dials[0], on_ring(bench.dials[0], 2))
    assert bench.dials[0].accessibleName() == "Dial 1: C"
    assert bench.tiles.text(-1) == decipher(bench.attempt.puzzle.code, "c").result.upper()


def test_a_wheel_is_dragged_and_only_counts_where_it_is_let_go(robot, slowly):
    bench = open_puzzle(robot, "moon", "d")
    [wheel] = bench.dials
    drag(robot, wheel, *(on_ring(wheel, position) for position in (16, 15, 14, 13, 12, 11)))
    assert (wheel.value(), robot.screen.main.accessibleName()) == (5, "Hint")
    drag(robot, wheel, *(on_ring(wheel, position) for position in (26, 0, 1)))
    assert "You broke the code! The key was D." in robot.texts()
    assert bench.vault.accessibleName() == "The door is open"


def test_a_hint_while_a_finger_holds_the_right_answer_changes_nothing(robot, slowly):
    bench, fingers = open_puzzle(robot, "moon", "d"), Fingers(robot.window)
    [wheel] = bench.dials
    start, end = (
        wheel.mapTo(robot.window, on_ring(wheel, position) * wheel.look.scale).toPoint()
        for position in (16, 13)
    )
    fingers.press(1, start)
    fingers.move(1, end)
    held = bench.attempt
    assert held.solved
    fingers.tap(robot.centre(robot.screen.main))
    assert bench.attempt == held
    fingers.release(1)
    assert "You broke the code! The key was D." in robot.texts()


def test_a_dial_is_worked_by_buttons_keys_and_a_screen_reader(robot):
    bench = open_puzzle(robot, "banana", "key")
    robot.key(Qt.Key.Key_J)
    robot.key(Qt.Key.Key_Left)
    robot.key(Qt.Key.Key_Tab)
    assert bench.dials[1].hasFocus()
    robot.click(*["Dial 3: right"] * 3)
    assert bench.tiles.text(-1) == "BENARA"
    access = QAccessible.queryAccessibleInterface(bench.dials[1])
    assert access.role() == QAccessible.Role.Slider
    access.valueInterface().setCurrentValue(4)
    assert bench.tiles.accessibleName() == "B A N A N A"


def test_bars_are_dragged_and_a_clicked_one_goes_onto_the_peak(robot, slowly):
    bench = open_level(robot, 3)
    first, second, _ = bench.dials
    drag(robot, first, on_bar(first, 20), on_bar(first, 18), on_bar(first, 15))
    assert first.value() == 5
    right = bench.attempt.puzzle.solution[1]
    drag(robot, second, on_bar(second, (26 + right) % 27))  # where the spaces have gone
    assert second.value() == right
    assert "space" in second.accessibleDescription().split(".")[0]
    assert second.accessibleDescription().endswith("Usually: space, E, T.")


def test_hints_give_a_letter_then_the_key_and_then_turn_the_dial(robot):
    bench = open_puzzle(robot, "banana", "key")
    robot.click("Hint")
    assert "The framed tile should be B." in robot.texts()
    assert [tile.framed for tile in bench.tiles.lines[-1]] == [True] + [False] * 5
    robot.click("Hint")
    assert (bench.dials[0].marked, bench.attempt.key) == (10, "aaa")
    robot.click("Hint")
    assert bench.attempt.key == "kaa"


def test_the_three_levels_lead_on_by_way_of_banana(robot):
    open_level(robot, 1)
    robot.click(*["Hint"] * 3, "Next level", "Now three letters")
    robot.pass_time(3)
    lesson = robot.on(Banana)
    assert (lesson.one.tiles.text(2), lesson.three.tiles.text(2)) == ("LKXKXK", "LEKKRY")
    assert any("Vigenère" in text for text in robot.texts())
    robot.click("Break the code", *["Hint"] * 9, "Next level", *["Hint"] * 9)
    assert robot.screen.bench.tiles.text(0).lower() in load_book("en").messages
    robot.click("Done")


def test_nothing_blocked_shows_as_a_dial_passes_it(robot):
    robot.exhibit.save(blocked_words=("npoojf", "kea"))
    bench = open_puzzle(robot, "monnie", "k")
    bench.dials[0].setValue(9)
    assert bench.tiles.text(-1) == "······"
    bench = open_puzzle(robot, "banana", "key")
    bench.dials[0].setValue(10)
    bench.dials[1].setValue(4)
    assert all(dial.veiled for dial in bench.dials)


@pytest.mark.parametrize("code", built_in_codes())
def test_the_filter_lets_every_riddle_and_message_through(robot, code):
    robot.exhibit.speak(code)
    book = load_book(code)
    texts = *book.riddles, *book.riddles.values(), *book.messages
    assert [text for text in texts if not robot.exhibit.vocabulary.allows(text)] == []
    robot.exhibit.speak("en")


def test_another_language_brings_its_own_riddle(robot):
    open_level(robot, 1)
    robot.exhibit.speak("ar")
    robot.breathe()
    assert load_book("ar").riddles[robot.screen.bench.attempt.puzzle.message] in robot.texts()
    robot.exhibit.screens.pop()
    assert robot.screen.spelling.isVisible()
    robot.exhibit.speak("en")
    assert not robot.screen.spelling.isVisible()


def test_a_puzzle_under_way_outlasts_a_change_of_language(robot):
    bench = open_level(robot, 2)
    robot.click("Dial 2: left")
    robot.exhibit.speak("de")
    robot.exhibit.speak("en")
    assert robot.screen.bench is bench


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("aa", "A is 0, so it hides nothing. Try another key."),
        ("moon", "This lock takes 1 to 3 key letters."),
    ],
)
def test_a_friends_lock_refuses_a_key_that_cannot_be_played(robot, key, cause):
    robot.click("Cipher workshop", "Lock a message for a friend")
    robot.spell("hello")
    robot.click("Next")
    robot.spell(key)
    robot.click("Lock it")
    assert cause in robot.texts()


def test_a_friend_sees_neither_message_nor_key_until_it_is_broken(robot):
    robot.click("Cipher workshop", "Lock a message for a friend")
    robot.spell("Hi Ada")
    robot.click("Next")
    robot.spell("Ox")
    robot.click("Lock it")
    bench = robot.on(FriendsPuzzle).bench
    assert (bench.tiles.text(-1), bench.attempt.key) == ("VENXRX", "aa")
    robot.click(*["Hint"] * 6)
    assert bench.tiles.text(-1) == "HI ADA"


def test_the_hand_shows_the_turning_until_the_visitor_turns(robot, slowly):
    bench = open_puzzle(robot, "moon", "k")
    [wheel], hand = bench.dials, bench.guide.pointer
    before = hand.tip.target()
    robot.pass_time(2.5)
    assert (wheel.turn < -1, wheel.value()) == (True, 0)
    assert hand.tip.target() != before
    robot.click("Dial 1: left")
    robot.pass_time(10)
    assert (hand.tip, wheel.turn) == (None, pytest.approx(1))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_hints_can_be_followed_without_reading(robot, slowly, level):
    bench = open_level(robot, level)
    dial, puzzle = bench.dials[bench.attempt.wrong_dials[0]], bench.attempt.puzzle
    robot.click("Hint")
    [(place, goal)] = [
        (at, tile.goal) for at, tile in enumerate(bench.tiles.lines[-1]) if tile.goal
    ]
    assert goal == puzzle.message[place].upper()
    robot.click("Hint")
    drag(
        robot,
        dial,
        bench.guide.pointer.tip.target().centre - box_within(bench, dial).rect.topLeft(),
    )
    assert dial.value() == puzzle.solution[dial.index]
    assert bench.guide.pointer.tip is None


def test_a_broken_code_is_celebrated_for_a_while(robot, slowly):
    bench = open_puzzle(robot, "moon", "b")
    robot.click("Dial 1: left")
    robot.pass_time(2)
    assert bench.celebration.actors[0].bounds.h > area(bench.vault).h
    robot.pass_time(5)
    assert not bench.celebration.actors
