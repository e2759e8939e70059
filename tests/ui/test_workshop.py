from itertools import product

from desktop.play.cipher.suggestions import friendly_pair
from desktop.shell.workshop.message import MessageScreen
from desktop.words.languages import built_in_codes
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
    assert put_through(robot, "Encipher a message", "by", "z").tiles.text(2) == " W"
    note = robot.screen.finale.board.note.text()
    for part in "Y is 24. The key z is 25.", "24 + 25 = 49", "49 − 27 = 22", "That makes W.":
        assert part in note
    robot.click("Decipher")
    robot.wait(lambda: not robot.screen.is_playing())
    assert robot.screen.finale.board.tiles.text(2) == "BY"


def test_deciphering_a_typed_code(robot):
    assert put_through(robot, "Decipher a message", " w", "z").tiles.text(2) == "BY"


def test_a_word_that_only_begins_badly_can_be_deciphered(robot):
    assert put_through(robot, "Decipher a message", "ujumf", "b").tiles.text(2) == "TITLE"


def test_each_typed_space_leaves_a_mark_in_the_field(robot):
    def ink(text):
        field.setText(text)
        image = field.parentWidget().grab(field.geometry()).toImage()
        pixels = product(range(image.width()), range(image.height()))
        return sum(image.pixelColor(x, y).lightness() < 128 for x, y in pixels)

    robot.click("Cipher workshop", "Decipher a message")
    field = robot.screen.message.entry.field
    field.clearFocus()  # or the cursor would be ink too
    assert ink(" w ") > ink(" w") + 10 > ink("w") + 20


def test_a_surprise_code_comes_with_its_key(robot):
    robot.click(
        "Cipher workshop", "Decipher a message", "Surprise me", "Next", "Surprise me", "Start"
    )
    assert robot.screen.finale.working.result in robot.exhibit.vocabulary.words()


def test_the_show_can_be_paused(robot, slowly):
    robot.click("Cipher workshop", "Encipher a message", "Surprise me", "Next", "Surprise me")
    robot.click("Start", "Pause")
    assert not robot.screen.is_playing()
    robot.click("Watch")
    assert robot.screen.is_playing()


def test_with_less_motion_the_working_is_stepped_through(robot):
    robot.click("Access", "Less motion", "Done")
    put_through(robot, "Encipher a message", "hi", "b")
    robot.click("Next letter")
    assert any(text.startswith("H is 7.") for text in robot.texts())


def test_a_message_holds_thirty_characters_and_a_space_starts_no_sentence(robot):
    message = "meet me at the old gate at si "
    board = put_through(robot, "Encipher a message", message, "b")
    assert board.tiles.text(2) == cipher(message, "b").result.upper()
    assert board.note.text().startswith("A space counts as 26.")


def test_the_exhibits_own_words_never_encipher_to_something_blocked(robot):
    exhibit = robot.exhibit
    for code in built_in_codes():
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
