import re
from unittest.mock import patch
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from desktop.ui.button import shows_focus
from desktop.ui.entry import Entry
from desktop.ui.panel import Label
from desktop.ui.phrases import number, percent, tr
from desktop.ui.typeset import TITLE
from desktop.words.languages import ENGLISH, built_in_codes
from desktop.words.texts import every_text
from scripts import translations

GAMES = [
    ("HorseDiceCipher: Set up", ["Zoe", "7", None, "sun", "be", None]),
    ("Monster Battle: Set up", ["4", "7"]),
]


def tab_to(robot, name):
    for _ in range(60):
        if (focus := robot.window.focusWidget()).accessibleName() == name:
            assert shows_focus(focus)
            return
        robot.key(Qt.Key.Key_Tab)
    raise LookupError(name)


@pytest.mark.parametrize(("game", "answers"), GAMES)
def test_keyboard_alone(robot, attendant, game, answers):
    tab_to(robot, game)
    robot.key(Qt.Key.Key_Space)
    for answer in answers:
        if answer:
            QTest.keyClicks(robot.window.focusWidget(), answer)
        robot.key(Qt.Key.Key_Return)
    screen = robot.screen
    assert screen.seed == 7
    while not screen.finale:
        robot.key(Qt.Key.Key_Return)
    robot.wait(lambda: robot.window.focusWidget().accessibleName() == "Play again")
    tab_to(robot, "Home")


@pytest.mark.parametrize(
    ("game", "steps", "said"),
    [
        (["HorseDiceCipher: Set up", "Sample game", "Start"], "Roll the dice", "Scooby: 4"),
        (["Monster Battle: Quick play"], "Open the door", "Room: 1"),
    ],
)
def test_steps_and_endings_are_announced(robot, game, steps, said):
    robot.click(*game)
    heard = []
    with patch.object(QAccessible, "updateAccessibility", lambda e: heard.append(e.message())):
        robot.click(steps)
        robot.wait(lambda: robot.screen.history.rows)
        assert said in heard[0]
        robot.click("To the end")
    assert f"Seed {robot.screen.seed}" in heard[-1]


def test_a_change_of_language_loses_nothing(robot):
    robot.click("HorseDiceCipher: Set up")
    robot.spell("J")
    robot.speak("de")
    robot.click("Weiter")
    assert "Ein Name braucht 2 bis 8 Zeichen." in robot.texts()
    robot.spell("örg")
    assert robot.visible(Entry)[0].value == "Jörg"
    robot.click("Beispiel", "Los", "Würfeln")
    robot.wait(lambda: robot.screen.history.rows)
    robot.speak("fr")
    assert "Manche 1" in robot.texts()


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ["0 rooms", "1 room", "12,345.7", "under 1%"]),
        ("de", ["0 Räume", "1 Raum", "12.345,7", "unter 1\xa0%"]),
        ("es", ["0 salas", "1 sala", "12.345,7", "menos del 1\xa0%"]),
        ("fr", ["0 salle", "1 salle", "12\xa0345,7", "moins de 1\xa0%"]),
    ],
)
def test_plurals_and_numbers(robot, code, texts):
    robot.exhibit.speak(code)
    phrases = tr("%Ln room(s)", n=0), tr("%Ln room(s)", n=1), number(12345.67, 1), percent(0.001)
    assert list(map(str, phrases)) == texts


@pytest.mark.parametrize("code", built_in_codes())
def test_translations_are_complete_current_and_compiled(robot, code):
    """On failure: run scripts/translate, fill in the .ts file, and run it again."""
    robot.exhibit.speak(code)
    needed = {text for text, plural, _ in every_text() if plural or code != ENGLISH}
    messages = list(ElementTree.parse(translations.FOLDER / f"{code}.ts").iter("message"))
    assert {message.findtext("source") for message in messages} == needed
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        fields = set(re.findall(r"{(\w+)}", source))
        assert translation.get("type") is None, source
        assert all(set(re.findall(r"{(\w+)}", form)) == fields for form in forms), source
        kept = {name: f"{{{name}}}" for name in fields}
        for count in (1, 5) if len(translation) else (-1,):
            assert str(tr(source, count, **kept)) in [f.replace("%Ln", str(count)) for f in forms]


def test_tab_passes_through_the_history(robot, attendant):
    robot.click("HorseDiceCipher: Quick play", "To the end", "History")
    reached = set()
    for _ in range(15):
        robot.key(Qt.Key.Key_Tab)
        reached.add(robot.window.focusWidget())
    assert reached > set(robot.visible(QTableView)) != set()


@pytest.mark.parametrize("size", [30, 100, 300])
def test_text_of_any_size_leaves_ink(robot, size):
    label = Label(robot.window, "Éj", TITLE.sized(size).coloured("#FF00FF"))
    label.resize(700, 700)
    image = label.grab().toImage()
    inked = [y for y in range(700) for x in range(0, 700, 2) if image.pixel(x, y) == 0xFFFF00FF]
    assert max(inked) - min(inked) > 0.6 * size * robot.window.look.scale


def test_a_change_of_screen_never_sends_the_focus_to_the_toolbar(robot, qapp):
    focused = []

    def note(_, new):
        focused.append(new and robot.window.toolbar.isAncestorOf(new))

    qapp.focusChanged.connect(note)
    robot.click("HorseDiceCipher: Set up", "Surprise me", "Next", "Sample game", "Start")
    robot.click("How to play", "Got it", "To the end", "History", "Done", "Play again", "Home")
    qapp.focusChanged.disconnect(note)
    assert len(focused) > 8
    assert not any(focused)


def test_the_list_of_texts_is_current():
    """On failure: run scripts/translate."""
    assert every_text() == translations.sources()
