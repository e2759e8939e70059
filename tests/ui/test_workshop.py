import math

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from desktop.play.cipher.suggestions import friendly_pair
from desktop.shell.workshop.crack import Crack
from desktop.shell.workshop.message import MessageScreen
from desktop.words.languages import language_codes
from engine.cipher import cipher, parse_key
from engine.dice.settings import WORD_LENGTHS


def put_through(robot, way, message, key):
    robot.click("Cipher workshop", way)
    robot.spell(message)
    robot.click("Next")
    robot.spell(key)
    robot.click("Start")
    robot.wait(lambda: not robot.screen.is_playing())
    return robot.on(MessageScreen).finale.board


def test_a_leading_space_is_kept_and_the_way_back_works(robot):
    assert put_through(robot, "Encipher a message", "by", "z").found.text == " w"
    assert (
        "Y is 24. The key z is 25.\n24 + 25 = 49\nRound the wheel: 49 − 27 = 22\n22 is W."
        in robot.texts()
    )
    robot.click("Decipher")
    assert robot.screen.finale.board.found.text == "by"


def test_deciphering_a_typed_code(robot):
    assert put_through(robot, "Decipher a message", " w", "z").found.text == "by"


def test_a_surprise_code_comes_with_its_key(robot):
    robot.click(
        "Cipher workshop", "Decipher a message", "Surprise me", "Next", "Surprise me", "Start"
    )
    assert robot.screen.finale.working.result in robot.exhibit.vocabulary.words()


def test_the_show_can_be_paused(robot, slowly):
    robot.click("HorseDiceCipher: Quick play", "To the end", "Pause")
    assert not robot.screen.is_playing()
    robot.click("Watch")
    assert robot.screen.is_playing()


def test_with_less_motion_the_working_is_stepped_through(robot):
    robot.click("Access", "Less motion", "Done")
    put_through(robot, "Encipher a message", "hi", "b")
    robot.click("Next letter")
    assert any(text.startswith("H is 7.") for text in robot.texts())


def test_cracking_by_following_the_hints(robot):
    robot.click("Cipher workshop", "Crack the code")
    crack = robot.on(Crack)
    for _ in crack.working.steps:
        robot.click("Turn left")
        solved = crack.solved
        robot.press(crack.main)
        if crack.solved == solved:
            *_, side, times, _ = str(crack.board.note.caption).split()
            robot.click(*[f"Turn {side}"] * int(times))
            robot.press(crack.main)
        assert crack.solved == solved + 1
    assert f"You cracked it!\nThe word is {crack.working.result.upper()}." in robot.texts()


def test_a_click_on_the_ring_brings_that_letter_to_the_top(robot):
    robot.click("Cipher workshop", "Crack the code")
    wheel = robot.screen.board.wheel
    angle, reach = math.tau * 7 / 27, wheel.width() * 0.33
    point = robot.centre(wheel) + QPoint(
        int(reach * math.sin(angle)), int(12 - reach * math.cos(angle))
    )
    QTest.mouseClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert robot.screen.turn == 7


def test_the_exhibits_own_words_never_encipher_to_something_blocked(robot):
    exhibit = robot.exhibit
    for code in language_codes():
        exhibit.speak(code)
        for letters in WORD_LENGTHS:
            exhibit.chance.seed(1)
            secret = cipher(*friendly_pair(exhibit, letters)).result
            exhibit.save(blocked_words=(secret,))
            exhibit.chance.seed(1)
            word, key = friendly_pair(exhibit, letters)
            assert (len(word), parse_key(key, word)) == (letters, key)
            assert cipher(word, key).result != secret or not secret.strip()
    exhibit.speak("en")
