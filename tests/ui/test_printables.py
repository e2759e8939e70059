import re

import pytest

from desktop.games import catalog
from desktop.shell.numbers.research import ResearchScreen
from desktop.shell.workshop.printables import make_worksheet, teacher_exports
from desktop.store.settings import Setup
from engine.cipher import ALPHABET, cipher


def pages(export):
    [(name, chunks)] = export.files().items()
    return name, len(re.findall(rb"/Type /Page\b", b"".join(chunks)))


def answers(setup):
    return [str(exercise.answer) for exercise in catalog.exercises(setup.kind)(setup)]


@pytest.mark.parametrize("kind", catalog.KINDS)
def test_every_game_has_a_wheel_and_a_page_with_a_page_of_answers(robot, kind):
    study = catalog.study(kind)
    figure = study.topics[0].figure(study.start)
    exports = teacher_exports(robot.exhibit, "A game", figure, study.start)
    assert list(map(pages, exports)) == [
        ("cipher-wheel.pdf", 1),
        (f"{study.start.label}-worksheet.pdf", 2),
    ]


def test_the_answers_follow_the_set_up(robot):
    assert answers(Setup("dice", (2, 4, 6), 3))[:3] == ["3 and 12", "2 × 4 × 6 = 48", "5/48"]
    assert answers(Setup("dice", (1, 1, 2), 3))[2] == "1/2"
    assert answers(Setup("bullseye", (4, 4, 9), 3))[3] == "1/9"
    assert answers(Setup("rooms", None, 7)) == ["3.5", "1/2 × 1/2 = 25%", "2", "40%"]
    assert answers(Setup("treasure", None, 3))[3] == "2 × 2 × 2 = 8"


def test_the_codes_match_their_answers_and_print_the_same_twice(robot):
    setup = Setup("rooms", None, 7)
    first, again = (make_worksheet(robot.exhibit, "", None, setup).codes for _ in range(2))
    locking, breaking = first
    key = re.search(r"key (\w+)", str(locking.question))[1]
    assert cipher(locking.given, key).result == locking.answer
    assert breaking.given in [cipher(breaking.answer, letter).result for letter in ALPHABET[1:]]
    assert [task.given for task in first] == [task.given for task in again]


def test_staff_get_them_from_the_numbers(robot):
    setup = Setup("rooms", None, 5)
    robot.exhibit.screens.push(ResearchScreen(robot.exhibit, setup, staff=True))
    offered = []
    robot.exhibit.export_wanted.connect(offered.extend)
    robot.wait(robot.screen.main.isEnabled)
    robot.click("Export")
    assert pages(offered[-1]) == ("rooms-5-worksheet.pdf", 2)
