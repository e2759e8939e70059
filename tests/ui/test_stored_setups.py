"""Set-ups and switches that are read back may be of the right types, and still make no sense."""

from datetime import date, datetime

import pytest

from desktop.games import catalog
from desktop.play.screen import GameScreen
from desktop.staff.report.files import Report, report_exports
from desktop.store.logs import Logs
from desktop.store.rows import Game, write_rows
from desktop.store.settings import Featured, Setup
from desktop.store.tally import tally
from desktop.ui.button import Button

UNPLAYABLE = [
    Setup("chess", None, 3),
    Setup("dice", None, 3),
    Setup("dice", (6, 6, 6), 9999),
    Setup("rooms", None, 1),
    Setup("rooms", (6, 6, 6), 5),
    Setup("bullseye", None, 3),
    Setup("bullseye", (1, 2, 3), 3),
    Setup("treasure", None, 9999),
]


def home_buttons(robot, **settings):
    robot.exhibit.save(**settings)
    robot.window.go_home()
    robot.settle()
    return {button.accessibleName() for button in robot.screen.findChildren(Button)}


@pytest.mark.parametrize("setup", UNPLAYABLE, ids=lambda setup: setup.label)
def test_a_featured_game_that_cannot_be_played_is_not_offered(robot, setup):
    assert "Featured game" not in home_buttons(robot, featured=Featured(setup, 5))


@pytest.mark.parametrize("kind", catalog.KINDS)
def test_a_sound_featured_game_starts(robot, kind):
    assert "Featured game" in home_buttons(robot, featured=Featured(catalog.study(kind).start, 5))
    robot.click("Featured game")
    assert isinstance(robot.screen, GameScreen)


def test_with_every_game_off_all_are_on(robot):
    home_buttons(robot, games_off=catalog.KINDS)
    assert tuple(robot.screen.posters) == catalog.KINDS


def test_logged_games_that_cannot_be_played_do_not_stop_the_report(robot, store):
    games = [
        Game(id, datetime(2026, 3, 2, 9), setup.kind, id, setup.dice, setup.size, finished=True)
        for id, setup in enumerate(UNPLAYABLE, 1)
    ]
    store.database.write(lambda log: write_rows(games, log))
    with Logs(store.database) as logs:
        found = tally(logs, None, date(2026, 3, 2))
    *_, every_game = report_exports(Report(store, found, [], "en"))
    (chunks,) = every_game.files().values()
    rows = b"".join(chunks).decode().splitlines()[1:]
    assert [row.split(",")[9] for row in rows] == [setup.label for setup in UNPLAYABLE]
