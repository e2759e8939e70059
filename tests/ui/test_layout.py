import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from desktop.ui.button import Button
from desktop.ui.glyphs import missing_letters
from desktop.ui.label import Label
from desktop.ui.look import Look
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, measure
from desktop.words.languages import built_in_codes


def show(robot, make_body):
    screen = Screen("Title")
    screen.set_body(*make_body(screen))
    robot.exhibit.screens.push(screen)
    robot.breathe()
    return screen


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("ab0 W-好مر\n"), max_size=80), st.integers(100, 900))
def test_text_keeps_its_size_and_stays_within_any_width(qapp, text, width):
    lines = measure(text, BODY, Look(text_scale=2), width)
    assert lines.size == 2 * BODY.size
    assert lines.width <= width + 1


def test_chinese_breaks_without_spaces_and_lines_are_even(qapp):
    if missing_letters("云"):
        pytest.skip("no font here has Chinese letters")
    first, second = measure("云" * 20, BODY, Look(), 500).widths
    assert abs(first - second) <= 2 * BODY.size


def test_a_zero_is_not_struck_through(qapp):
    runs = measure("102", BODY, Look()).layout.glyphRuns()
    families = {run.rawFont().familyName(): len(run.glyphIndexes()) for run in runs}
    assert families == {"Atkinson Hyperlegible": 2, "Fira Sans": 1}


def test_at_200_percent_a_label_is_twice_as_tall(robot):
    robot.window.resize(1920, 1080)
    label = show(robot, lambda screen: [Label(screen, "Hello")]).findChildren(Label)[-1]
    before = label.typeset(1000).height
    robot.click("Access", "200%", "Done")
    assert label.height() >= label.typeset(1000).height == 2 * before


def test_what_does_not_fit_goes_to_a_next_page_and_tab_follows(robot):
    pressed = []
    screen = show(
        robot, lambda s: [Button(s, f"B{n}", lambda n=n: pressed.append(n)) for n in range(30)]
    )
    assert len(screen.pages.spans) == 4
    last = robot.button("B29")
    assert last.visibleRegion().isEmpty()
    robot.click(*["Next page"] * 3)
    assert last.visibleRegion().boundingRect() == last.rect()
    robot.click(*["Previous page"] * 3)
    while not last.hasFocus():
        robot.key(Qt.Key.Key_Tab)
    assert screen.pages.page == 3


def test_buttons_that_do_not_fit_wait_behind_more(robot):
    screen = show(robot, lambda _: [])
    buttons = [Button(screen, f"A rather long name {n}", print) for n in range(7)]
    screen.set_buttons(Button(screen, "Go", print, main=True), buttons)
    seen = set()
    for _ in buttons:
        seen |= {button for button in buttons if button.isVisible()}
        robot.click("More")
    assert seen == set(buttons)


@pytest.mark.parametrize(("code", "mirrored"), [("en", False), ("ar", True)])
def test_right_to_left_mirrors_the_layout_but_not_the_number_line(robot, code, mirrored):
    robot.click("HorseDiceCipher: Quick play", "Roll the dice")
    game = robot.screen
    game.playback.skip()
    pin = game.table.line.pin(0)
    robot.exhibit.speak(code)
    robot.breathe()
    visitor = next(iter(game.table.places.values()))
    middle = robot.window.width() / 2
    assert (robot.centre(game.help_button).x() > middle) == mirrored
    assert (robot.centre(visitor.tray).x() > middle) == mirrored
    assert game.table.line.pin(0).x == pytest.approx(pin.x)
    assert visitor.rack.slots()[0].x < visitor.rack.slots()[1].x


@pytest.mark.parametrize("code", built_in_codes())
def test_at_200_percent_home_shows_its_games_and_the_table_is_one_page(robot, code):
    robot.window.resize(1920, 1080)
    robot.exhibit.text_scale = 2
    robot.exhibit.speak(code)
    robot.breathe()
    for poster in robot.screen.posters.values():
        assert poster.visibleRegion().boundingRect().height() >= poster.height() - 2
    robot.press(robot.screen.posters["dice"])
    robot.settle()
    robot.breathe()
    assert len(robot.screen.pages.spans) == 1
