import re
from itertools import product
from unittest.mock import patch
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTableView

from desktop.games.catalog import KINDS, card
from desktop.shell.toolbar import list_button_name
from desktop.staff.panel import StaffPanel
from desktop.ui.button import Button, shows_focus
from desktop.ui.entry import Entry
from desktop.ui.label import Label
from desktop.ui.look import CREAM, GOLD, GROUND, LINE, MUTED, ORANGE, PANEL, TEAL, Look
from desktop.ui.panel import announce
from desktop.ui.phrases import number, percent, tr
from desktop.ui.typeset import TITLE
from desktop.words.languages import ENGLISH, built_in_codes
from desktop.words.texts import every_text
from scripts import translations
from scripts.benchmarks.flashes import FRAMES_A_SECOND, Swings
from tests.ui.audit import NON_TEXT_CONTRAST, ratio_of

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


@pytest.fixture
def heard(qapp):
    """What is announced, with None for each move of the focus, which would cut it off."""
    said = []

    def note_focus():
        said.append(None)

    qapp.focusChanged.connect(note_focus)
    with patch.object(QAccessible, "updateAccessibility", lambda e: said.append(e.message())):
        yield said
    qapp.focusChanged.disconnect(note_focus)


@pytest.mark.parametrize(
    ("game", "steps", "said"),
    [
        (["HorseDiceCipher: Set up", "Sample game", "Start"], "Roll the dice", "Scooby: 4"),
        (["Monster Battle: Quick play"], "Open the door", "Room: 1"),
    ],
)
def test_steps_and_endings_are_announced(robot, game, steps, said, heard):
    robot.click(*game, steps)
    robot.wait(lambda: said in (heard[-1] or ""))
    robot.click("To the end")
    robot.wait(robot.screen.main.hasFocus)
    robot.wait(lambda: f"Seed {robot.screen.seed}" in (heard[-1] or ""))


def test_what_is_announced_together_is_spoken_as_one(robot, heard):
    robot.wait(lambda: heard or announce(robot.screen, "Ready"))
    announce(robot.screen, "One")
    announce(robot.screen, "Two!")
    robot.wait(lambda: heard[-1].endswith("One. Two!"))


def test_a_screen_is_read_once_after_the_focus_has_moved(robot, heard):
    robot.click("Monster Battle: Quick play")
    robot.wait(lambda: heard[-1])
    robot.click("How to play")
    robot.wait(lambda: heard[-1])
    assert heard[-1].startswith("How to play. ")
    assert all(heard[-1].count(text) == 1 for text in robot.texts())
    heard.clear()
    robot.click("Home", "HorseDiceCipher: Set up")
    robot.wait(lambda: heard[-1])
    assert "".join(filter(None, heard)).count("What is your name?") == 1


def test_a_turned_page_is_read_and_keeps_the_focus(robot, heard):
    lines = [Label(robot.screen, f"Line {count}!") for count in range(30)]
    robot.screen.set_body(*lines)
    robot.breathe()
    tab_to(robot, "Next page")
    robot.key(Qt.Key.Key_Space)
    robot.wait(lambda: "Page 2 of 2. " in (heard[-1] or ""))
    assert ("Line 0!" in heard[-1], "Line 29!" in heard[-1]) == (False, True)
    assert robot.window.focusWidget().accessibleName() == "Previous page"


def test_the_focus_rests_in_silence_while_buttons_are_held(robot, slowly):
    robot.click("Monster Battle: Quick play", "To the end")
    assert robot.screen.isAncestorOf(resting := robot.window.focusWidget())
    assert resting.accessibleName() == ""


def test_headings_and_pictures_have_their_roles(robot, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    robot.click("About")
    roles = {
        widget.accessibleName(): QAccessible.queryAccessibleInterface(widget).role()
        for widget in robot.visible(QLabel)
    }
    assert roles.pop("About") == QAccessible.Role.Heading
    assert roles.pop("A golden horse on a cloud") == QAccessible.Role.Graphic
    assert set(roles.values()) == {QAccessible.Role.StaticText}


def test_each_text_is_marked_with_its_language(robot):
    def language_of(name):
        return robot.button(name).locale().language().name

    robot.click("About", "Licences")
    robot.speak("de")
    assert language_of(tr("Done")) == "German"
    assert robot.screen.text.locale().language().name == "English"
    robot.click(list_button_name(robot.exhibit.language()))
    assert [language_of(name) for name in (tr("Done"), "Français")] == ["German", "French"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_press_that_slides_off_does_nothing(robot, slowly, kind):
    robot.click(f"{card(kind).title}: Quick play")
    game, window, fired = robot.screen, robot.window.windowHandle(), []
    game.scene.tapped.connect(lambda: fired.append(game.scene))
    for button in (buttons := robot.visible(Button)):
        button.clicked.connect(lambda *_, button=button: fired.append(button))
    for widget in game.scene, *buttons:
        QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=robot.centre(widget))
        QTest.mouseMove(window, corner := QPoint(2, window.height() - 2))
        QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=corner)
    assert (fired, robot.screen) == ([], game)
    robot.click("How to play")
    assert len(fired) == 1


@pytest.mark.parametrize("high_contrast", [False, True])
def test_outlines_and_marks_stand_out_from_their_grounds(high_contrast):
    look = Look(high_contrast=high_contrast)
    for mark, ground in product((LINE, CREAM, MUTED, GOLD, TEAL, ORANGE), (GROUND, PANEL)):
        assert ratio_of(look.colour(mark).rgb(), look.colour(ground).rgb()) >= NON_TEXT_CONTRAST


@pytest.mark.parametrize(("flashes", "share"), [(2, 0), (5, 1)])
def test_the_flash_meter_tells_slow_from_fast(flashes, share):
    swings = Swings(0.1)
    for frame in range(2 * FRAMES_A_SECOND):
        level = np.zeros((30, 30), np.float32)
        level[:10, :10] = frame * 2 * flashes // FRAMES_A_SECOND % 2
        swings.add(level)
    assert swings.worst == share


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
    if robot.exhibit.language().code != code:
        pytest.skip("no font here has its letters")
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
            assert str(tr(source, count, **kept)) in [
                f.replace("%Ln", str(number(count))) for f in forms
            ]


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


@pytest.mark.parametrize("kind", KINDS)
def test_enter_alone_plays_a_game_to_its_end(robot, kind):
    robot.key(Qt.Key.Key_Tab)
    tab_to(robot, f"{card(kind).title}: Quick play")
    robot.key(Qt.Key.Key_Space)
    game = robot.screen
    robot.wait(lambda: game.finale or robot.key(Qt.Key.Key_Return))  # one more would play again
    robot.wait(game.main.hasFocus)


def test_a_pin_can_be_pasted(robot, qapp):
    robot.exhibit.store.pin.set("73914628")
    robot.click("Staff")
    qapp.clipboard().setText("73914628")
    QTest.keySequence(robot.window.focusWidget(), QKeySequence.StandardKey.Paste)
    robot.key(Qt.Key.Key_Return)
    robot.wait(lambda: isinstance(robot.screen, StaffPanel))
