from datetime import date, datetime, timedelta

import pytest

from desktop.games.catalog import launcher
from desktop.staff import export_screen
from desktop.staff.report import pcs_screen
from desktop.staff.visits import VisitsScreen
from desktop.store.logs import Logs
from desktop.store.rows import Game, Visit, write_rows
from scripts.benchmarks.store import fill_log


def go(robot, *names):
    for name in names:
        robot.click(name)
        robot.settle()


def logged(robot, kind):
    with Logs(robot.exhibit.store.database) as logs:
        return list(logs.rows(kind))


def wait(robot, seconds):
    for _ in range(seconds * 2):
        robot.pass_time(0.5)


def walk_away(robot):
    for _ in range(4):
        robot.pass_time(20)
    robot.exhibit.visitor_left.emit()
    robot.exhibit.forget_visitor()
    robot.window.go_home()
    robot.breathe()


@pytest.fixture
def stick(tmp_path, monkeypatch):
    for module in export_screen, pcs_screen:
        monkeypatch.setattr(module, "destinations", lambda **_: {tmp_path / "stick": "Stick"})
    return tmp_path / "stick"


def test_one_roll_and_walking_away_ends_with_the_roll(robot, slowly):
    robot.click("HorseDiceCipher: Quick play")
    wait(robot, 2)
    robot.click("Roll the dice")
    wait(robot, 8)
    walk_away(robot)
    [game], [visit] = logged(robot, Game), logged(robot, Visit)
    assert (game.steps, game.finished, game.stay) == (1, False, visit.id)
    assert 4 <= game.seconds <= 6.5
    assert visit.seconds == pytest.approx(game.seconds, abs=1)


def test_one_person_is_one_visit(robot, slowly):
    for _ in range(3):
        robot.click("Monster Battle: Quick play")
        robot.pass_time(10)
        robot.click("Home")
    robot.click("Access")
    robot.pass_time(4)
    robot.click("High contrast")
    robot.speak("de")
    walk_away(robot)
    robot.click("Access")
    walk_away(robot)
    first, second = logged(robot, Visit)
    assert (first.seconds, first.language, first.access) == (34, "de", ("high_contrast",))
    assert first.activities == {"home": 4, "rooms": 30}
    assert (second.seconds, second.language, second.access) == (0, "en", ())


def test_a_crash_keeps_the_visit_and_the_game_so_far(robot, slowly):
    robot.click("HorseDiceCipher: Quick play", "Roll the dice")
    wait(robot, 8)
    [game], [visit] = logged(robot, Game), logged(robot, Visit)
    assert game.steps == 1
    assert visit.activities["dice"] > 1


def test_staff_make_no_visit_and_their_games_are_left_out(robot):
    go(robot, "Staff", "Visits")
    robot.exhibit.screens.push(launcher("rooms").quick_play(robot.exhibit))
    robot.click("To the end")
    walk_away(robot)
    go(robot, "Staff", "Visits")
    tally = robot.on(VisitsScreen).tally
    assert (tally.visits, tally.games, tally.left_out) == (0, 0, {"staff": 1})
    assert any("Staff games left out: 1." in text for text in robot.texts())


def test_replays_do_not_tilt_the_wins(robot):
    go(robot, "Monster Battle: Quick play", "To the end")
    go(robot, "Replay this game", "To the end", "Home", "Staff", "Visits", "Wins")
    observed, expected = robot.screen.view.figure.series
    assert (robot.screen.tally.games, observed.samples) == (2, [1])
    assert 0 < expected.values[0] < 1


def test_every_figure_names_its_period_whatever_the_clock_once_said(robot):
    game = Game(1, datetime(2099, 1, 1, 12), "rooms", 1, "", 5)
    robot.exhibit.store.database.write(lambda log: write_rows([game], log))
    go(robot, "Monster Battle: Quick play", "Home", "Staff", "Visits")
    period = f"{date.today() - timedelta(29)} to {date.today()}"
    assert all(period in str(figure.sentence) for figure in robot.screen.figures)
    assert {"Visits: 1", "Games: 1"} <= set(robot.texts())
    go(robot, "Period", "All time")
    assert robot.screen.tally.period == (date.today(), date.today())


def test_any_period_and_the_opening_date(robot):
    fill_log(robot.exhibit.store.folder, 400)
    go(robot, "Staff", "Visits", "Period", "From, Year: less", "Show")
    assert robot.screen.tally.games == 400
    go(robot, "Period", "Opening date", "Leave out trial plays before this day", "Done", "Back")
    assert robot.exhibit.settings.opening_date == date.today()
    assert robot.screen.tally.period == (date.today(), date.today())
    assert robot.screen.tally.games <= 2


def test_a_date_carries_over_the_ends_of_months_and_years(robot):
    robot.exhibit.save(opening_date=date(2026, 12, 31))
    go(robot, "Staff", "Visits", "Period", "Opening date")
    days = []
    for step in "Day: more", "Day: less", "Month: more", "Month: more", "Day: more":
        robot.click(f"Opening date, {step}")
        days.append(str(robot.exhibit.settings.opening_date))
    assert days == ["2027-01-01", "2026-12-31", "2027-01-31", "2027-02-28", "2027-03-01"]


def test_several_pcs_by_way_of_a_stick(robot, stick):
    fill_log(stick / "hall-2", 90, seed=2)
    go(robot, "Monster Battle: Quick play", "Home", "Staff", "Visits", "Period", "All time")
    go(robot, "PCs", "Copy this PC’s visits", "This PC’s visits", "Done")
    assert len(list(stick.glob("*/icumulus.sqlite"))) == 2
    go(robot, "Show")
    assert (robot.screen.tally.games, len(robot.screen.tally.pcs)) == (91, 2)
    go(robot, "Export", "Every game (CSV)")
    [file] = stick.glob("visits-*-to-*-every-game.csv")
    assert len(file.read_text("utf-8").splitlines()) == 1 + 91
    go(robot, "Done", "PCs", "hall-2", "Show")
    assert robot.screen.tally.games == 1


def test_a_report_of_one_short_visit_can_be_printed(robot, slowly, stick):
    robot.click("Monster Battle: Quick play")
    robot.pass_time(1)
    go(robot, "Home", "Staff", "Visits", "Export", "Report (PDF)")
    [file] = stick.iterdir()
    assert file.read_bytes().count(b"/Type /Page\n") == 2


def test_a_damaged_copy_is_named(robot, stick):
    (stick / "hall-3").mkdir(parents=True)
    (stick / "hall-3" / "icumulus.sqlite").write_bytes(b"rubbish")
    go(robot, "Staff", "Visits", "PCs", "Show")
    figure = robot.screen.view.figure
    assert (str(figure.title), figure.sentence) == ("The visits cannot be read", "hall-3")
    assert not robot.button("Export").isEnabled()
