"""What Arabic needs beyond its translation."""

from datetime import date

import pytest

from desktop.games import catalog
from desktop.ui.entry import Entry
from desktop.ui.keyboard import Keypad
from desktop.ui.phrases import day_name, joined, number, tr
from desktop.ui.typeset import BODY, measure


def from_the_right(robot, text, *parts):
    """The parts, in the order in which an Arabic reader meets them."""
    typeset = measure(text, BODY, robot.window.look)
    line = typeset.layout.lineAt(0)
    return sorted(parts, key=lambda part: -line.cursorToX(typeset.text.index(part) + 1)[0])


def test_latin_parts_of_a_list_keep_its_order(robot):
    robot.exhibit.speak("ar")
    text = joined("Horse", "Dice", "حرف", by=", ")
    assert from_the_right(robot, text, "Dice", "حرف", "Horse") == ["Horse", "Dice", "حرف"]


def test_no_dot_stands_where_it_would_be_read_as_a_zero(robot):
    text = joined(number(5), number(7), by=" · ")
    assert str(text) == "5 · 7"
    robot.exhibit.speak("ar")
    assert str(text) == "٥\u200f، ٧"


def test_a_date_stays_whole_after_arabic_words(robot):
    robot.exhibit.speak("ar")
    text = joined("يوم", day_name(date(2031, 12, 25)))
    assert from_the_right(robot, text, "2031", "12", "25") == ["25", "12", "2031"]


@pytest.mark.parametrize("kind", catalog.KINDS)
def test_worksheet_answers_have_the_digits_of_their_questions(robot, kind):
    robot.exhibit.speak("ar")
    for exercise in catalog.exercises(kind)(catalog.study(kind).start):
        assert not set("0123456789") & set(f"{exercise.question}{exercise.answer}")


def test_a_script_without_capitals_has_no_key_for_them(robot):
    robot.click("HorseDiceCipher: Set up")
    capital = robot.button("Capital")
    robot.exhibit.speak("ar")
    robot.breathe()
    assert not capital.isVisible()
    robot.exhibit.speak("en")
    robot.breathe()
    assert capital.isVisible()


def test_all_keys_share_a_page_with_their_field_at_the_largest_text(robot):
    robot.window.resize(1920, 1080)
    robot.exhibit.text_scale = 2
    robot.exhibit.speak("ar")
    robot.click(tr("{game}: Set up", game="HorseDiceCipher"))
    for _page in "name", "seed":
        robot.breathe()
        [entry] = robot.visible(Entry)
        for part in entry.field, entry.keys.erase:
            assert part.visibleRegion().boundingRect() == part.rect()
        entry.field.setText("" if isinstance(entry.keys, Keypad) else "ليلى")
        robot.click(tr("Next"))
