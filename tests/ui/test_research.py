import re

import pytest

from desktop.games.dice.screen import DiceScreen
from desktop.shell.numbers.research import ResearchScreen
from desktop.store.settings import Featured, Setup

TEACHERS = "The numbers", "For teachers"


def go(robot, *names):
    for name in names:
        robot.click(name)
        robot.settle()


def sentence(robot):
    return str(robot.screen.view.figure.sentence)


def test_the_odds_in_sentences(robot):
    go(robot, *TEACHERS)
    assert re.findall(r"round (\d+)", sentence(robot)) == ["39", "88", "156"]
    go(robot, "Compare", *["Word: less"] * 4, "Show")
    assert "47.3 rounds on average, against 10.0" in sentence(robot)
    assert len(robot.screen.view.figure.series) == 2
    go(robot, "Other game", "Monster Battle")
    assert sentence(robot) == "Of all who set out, 27.9% get through 10 rooms."
    with pytest.raises(LookupError):
        robot.button("Export")


def test_from_the_census_to_the_table_and_back(robot):
    go(robot, *TEACHERS, "All games")
    assert re.findall(r"\d+\.\d+", sentence(robot)) == ["46.95", "47.26", "49.76", "4.8"]
    go(robot, "Find a game", "Seed 740051  ·  You win\n481 rounds, comeback from 6 behind")
    robot.click("To the end")
    assert len(robot.on(DiceScreen).history.rows) == 481
    robot.click("Back")
    assert robot.on(ResearchScreen).finder.isVisible()


def test_a_census_can_be_cancelled(robot):
    go(robot, *TEACHERS)
    robot.click("All games")
    robot.wait(lambda: robot.screen.progress.share)
    go(robot, "Cancel")
    assert robot.screen.finder is None
    assert robot.button("Who wins?").isChecked()


def test_staff_feature_a_find(robot):
    go(robot, "Staff", "The numbers", "Other game", "Monster Battle", "Find a game", "Feature")
    assert robot.exhibit.settings.featured == Featured(Setup("rooms", None, 10), 42)
    go(robot, "Back", "Done", "Featured game", "To the end")
    assert robot.screen.history.rows[-1].after.hit_points == 1


def test_what_is_behind_a_door(robot):
    go(robot, *TEACHERS, "Other game", "Monster Battle", "Doors")
    assert [str(line) for line in robot.screen.view.figure.readings()] == [
        "Room: A monster; Chance: 50%",
        "Room: A prize; Chance: 40%",
        "Room: Nothing; Chance: 10%",
    ]
