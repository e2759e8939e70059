"""Adding a language from a sheet."""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from desktop.selftest.robot import Robot
from desktop.staff.languages import LanguagesOnOffer
from desktop.staff.packs import export_sheet, sheet_name
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    robot.exhibit.screens.push(LanguagesOnOffer(robot.exhibit))
    robot.click("Export a sheet")
    yield "packs-code"
    with TemporaryDirectory() as stick:
        Path(stick, sheet_name("pl")).write_bytes(export_sheet(robot.exhibit.store, "pl"))
        places = {Path(stick, "iCumulus"): "STICK"}
        with patch("desktop.staff.pick_file.destinations", return_value=places):
            robot.click("Back", "Import a sheet")
            robot.settle()
            robot.click(sheet_name("pl"))
            yield "packs-preview"
