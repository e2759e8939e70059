"""The museum's content and word lists, brought on a stick."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from desktop.selftest.robot import Robot
from desktop.staff.panel import StaffPanel
from desktop.store.record import as_fields
from desktop.ui.assets import art_file
from scripts.tour.moves import Stops

_CONTENT = '''
[all]
museum = "Northgate Museum of Play"
title = "Dice in the Clouds"
wall_text = """
People have thrown dice for thousands of years, and have hidden their messages for nearly as long.

Here you can do both. A game takes about two minutes."""
credits = "Made possible by the Friends of the Museum."
suggested_words = ["urn", "vase", "amphora", "cumulus"]
'''


def stops(robot: Robot) -> Stops:
    settings = robot.exhibit.settings
    with TemporaryDirectory() as folder:
        stick = Path(folder)
        (stick / "content.toml").write_text(_CONTENT)
        (stick / "old-content.toml").write_text('[en]\ntitel = "Clouds"')
        (stick / "words.csv").write_text("Word\nboo\nhomework\nbad wolf\nbroccoli\nbedtime")
        shutil.copy(art_file("horse"), stick / "logo.svg")
        places = {stick / "iCumulus": "STICK", stick / "none" / "iCumulus": "BACKUP"}
        with patch("desktop.staff.pick_file.destinations", return_value=places):
            yield from _import(robot)
    robot.exhibit.save(**as_fields(settings))


def _import(robot: Robot) -> Stops:
    robot.exhibit.screens.push(StaffPanel(robot.exhibit))
    robot.click("Words", "Welcome text")
    yield "content-text"
    robot.click("Back", "Languages")
    yield "content-languages"
    robot.click("Done", "Blocked words", "Import")
    robot.settle()
    robot.click("words.csv")
    yield "content-words-preview"
    robot.click("Add to the list")
    yield "content-list"
    robot.click("Back", "Import texts and logo")
    robot.settle()
    robot.click("old-content.toml")
    yield "content-refused"
    robot.click("content.toml")
    yield "content-preview"
    robot.click("Use this")
    yield "content-page"
    robot.click("Suggested words")
    yield "content-suggested"
    robot.click("Back", "Done", "The legend")
    yield "content-legend"
    robot.click("Done", "About")
    yield "content-about"
