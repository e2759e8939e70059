"""Each test takes one part of the tour: choose with `-k`."""

import os

import pytest

from desktop.kiosk.overlays import Overlay
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.look import TEXT_SCALES
from desktop.words.languages import ENGLISH, built_in_codes
from scripts.tour import PARTS, tour
from tests.ui.audit import faults, out_of_order, stale_pixels, tab_stops

every_part = pytest.mark.parametrize("part", PARTS)
LANGUAGES = os.environ.get("AUDIT_LANGUAGES", "").split() or built_in_codes()


def audit(robot, part, looks):
    exhibit, found = robot.exhibit, {}
    for stop in tour(robot, part):
        for code, scale in (*looks, (ENGLISH, 1)):
            exhibit.text_scale = scale
            exhibit.speak(code)
            robot.breathe()
            for fault in faults(robot):
                found.setdefault(fault, f"{stop}, {code}, {scale:.0%}")
    assert not found, "\n".join(f"{where}: {fault}" for fault, where in found.items())


@every_part
def test_all_is_readable_in_every_language_and_text_size(robot, part):
    robot.window.resize(1920, 1080)
    audit(robot, part, [(code, scale) for scale in TEXT_SCALES for code in LANGUAGES])


@every_part
@pytest.mark.parametrize("size", [(1024, 768), (1080, 1920), (546, 307)], ids=str)
def test_all_is_readable_on_other_shapes(robot, part, size):
    """The last is 1366 by 768 at a scaling of 2.5."""
    robot.window.resize(*size)
    audit(
        robot,
        part,
        [(code, scale) for scale in (1, 2) for code in {"de", "ar"} & {*LANGUAGES}]
        or [(ENGLISH, 2)],
    )


@every_part
def test_text_stands_out_and_the_glass_is_right(robot, part):
    robot.window.resize(1920, 1080)
    found = []
    for stop in tour(robot, part):
        for then_high in True, False:
            if stale := stale_pixels(robot):
                found.append(f"{stop}: {stale} stale pixels")
            found += [f"{stop}: {fault}" for fault in faults(robot, contrast=True)]
            robot.exhibit.high_contrast = then_high
            robot.exhibit.changed.emit()
    assert not found, "\n".join(found)


@every_part
def test_tab_reaches_every_control_once_in_order_and_shows_it(robot, part):
    found = []
    for stop in tour(robot, part):
        if not robot.visible(Overlay):
            wanted, reached, faint = tab_stops(robot)
            assert set(reached) == wanted, stop
            found += [f"{stop}: faint focus on {name!r}" for name in faint]
            found += [f"{stop}: {jump}" for jump in out_of_order(reached)]
    assert not found, "\n".join(found)


def test_the_audit_sees_faults(robot):
    label = Label(robot.screen, "Far too long a text for so small a label \U000f1234")
    label.setGeometry(20, 20, 100, 30)
    label.show()
    button = Button(robot.screen, "", print, "star")
    button.setGeometry(20, 300, 30, 30)
    button.show()
    misnamed = Button(robot.screen, "Onward", print).showing("Go")
    misnamed.setGeometry(20, 400, 200, 60)
    misnamed.show()
    found = " ".join(faults(robot))
    for fault in "overflows", "no glyph", "small target", "no name", "covers", "label 'Go'":
        assert fault in found
    assert list(out_of_order([button, misnamed])) == []
    misnamed.move(20, 100)
    assert list(out_of_order([button, misnamed])) == ["'', then 'Onward'"]


def test_the_audit_sees_stale_glass(robot):
    assert stale_pixels(robot) == 0
    robot.window.look = robot.window.look._replace(high_contrast=True)
    assert stale_pixels(robot) > 1000
