import gc
import sys
import threading
import time
import weakref
from contextlib import closing
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from desktop.games.catalog import KINDS
from desktop.games.dice.screen import DiceScreen
from desktop.games.rooms.screen import RoomsScreen
from desktop.kiosk.demo import Demo
from desktop.kiosk.faults import FaultGuard
from desktop.kiosk.lock import Lock
from desktop.kiosk.overlays import Countdown, Invitation
from desktop.shell.home import Home
from desktop.staff.pin import ChoosePin
from desktop.store.pin import PIN_NAME
from desktop.store.settings import SETTINGS_NAME
from desktop.store.store import Store
from desktop.system import macos
from desktop.system.autostart import AtLogin
from desktop.system.heartbeat import State
from desktop.system.logs import LOG_NAME
from desktop.ui.button import Button
from engine.rooms.events import Character
from engine.rooms.settings import RoomsSettings
from scripts.benchmarks.monkey import Monkey
from scripts.benchmarks.soak import VISITS, count_objects, visit


def idle(attendant, seconds):
    for _ in range(seconds):
        attendant.tick()


@pytest.fixture
def attendant(attendant):
    attendant.ticker.stop()  # seconds pass only by `idle`
    return attendant


@pytest.fixture
def lock(robot, attendant):
    robot.exhibit.store.pin.set("2468")
    lock = Lock(robot.window, attendant, None)
    robot.breathe()
    yield lock
    lock.release()


@pytest.mark.parametrize(
    "way",
    [
        ["HorseDiceCipher: Set up", "Surprise me"],
        ["Monster Battle: Quick play", "How to play"],
        ["Staff", "Words", "Title"],
        ["The numbers", "For teachers", "All games"],
    ],
)
def test_an_idle_visitor_is_asked_and_then_forgotten(robot, attendant, way):
    robot.click(*way, "Sound", "Access", "200%", "High contrast", "Less motion")
    robot.speak("es")
    idle(attendant, 59)
    assert attendant.overlay is None
    idle(attendant, 20)
    assert isinstance(attendant.overlay, Countdown)
    idle(attendant, 1)
    exhibit = robot.exhibit
    assert isinstance(attendant.overlay, Invitation)
    assert [type(screen) for screen in exhibit.screens.pile] == [Home, RoomsScreen]
    assert exhibit.sounds.muted
    robot.key(Qt.Key.Key_Space)
    robot.on(Home)
    assert exhibit.language().code == "en"
    assert not (
        exhibit.text_scale > 1
        or exhibit.high_contrast
        or exhibit.pace.reduced
        or exhibit.sounds.muted
    )


def test_any_input_dismisses_the_countdown_and_does_nothing_else(robot, attendant):
    idle(attendant, 70)
    robot.click("Monster Battle: Quick play")
    assert attendant.overlay is None
    robot.on(Home)


def test_the_waking_click_does_nothing_else(robot, attendant):
    point = robot.centre(robot.button("Monster Battle: Quick play"))
    attendant.attract()
    QTest.mouseDClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    robot.on(Home)
    robot.click("Monster Battle: Quick play")
    robot.on(RoomsScreen)


@pytest.mark.parametrize(("idle_seconds", "longest"), [(60, 180), (300, 300)])
def test_watching_is_not_idling_but_has_its_limit(robot, attendant, slowly, idle_seconds, longest):
    robot.exhibit.save(idle_seconds=idle_seconds)
    walk = RoomsScreen(robot.exhibit, RoomsSettings(9999, 2470))
    robot.exhibit.screens.push(walk)
    robot.click("Auto")
    idle(attendant, longest - 1)
    assert attendant.overlay is None
    idle(attendant, 1)
    assert isinstance(attendant.overlay, Countdown)
    assert walk.is_playing()
    idle(attendant, 20)
    assert isinstance(attendant.overlay, Invitation)


def test_a_jittering_mouse_keeps_no_staff_page_open(robot, attendant):
    robot.click("Staff")
    for second in range(80):
        QTest.mouseMove(robot.window.windowHandle(), QPoint(5 + second % 2, 5))
        attendant.tick()
    assert isinstance(attendant.overlay, Invitation)


def test_a_screen_readers_press_is_input(robot, attendant):
    sound = QAccessible.queryAccessibleInterface(robot.button("Sound"))
    for _ in range(3):
        idle(attendant, 59)
        muted = robot.exhibit.sounds.muted
        sound.actionInterface().doAction("Press")
        robot.wait(lambda muted=muted: robot.exhibit.sounds.muted != muted)
    assert attendant.overlay is None


def test_the_attract_loop_shows_each_game_briefly_and_no_ending(robot, attendant, slowly):
    attendant.attract()
    assert isinstance(robot.on(RoomsScreen).playback.moment.step.room, Character)
    shots, game, seconds = [], None, 0
    while len(shots) < 2 * len(KINDS):
        if robot.screen is not game:
            game, seconds = robot.screen, 0
            shots.append(game.setup.kind)
        assert not (game.finale or any("lose" in text.lower() for text in robot.texts()))
        assert seconds < 15
        robot.settle()
        robot.pass_time(0.5)
        seconds += 0.5
    assert sorted(shots) == sorted(KINDS * 2)
    assert list(robot.exhibit.store.visits.rows()) == []


def test_the_attract_loop_cuts_before_a_last_move(robot, attendant, slowly):
    attendant.attract()
    game = robot.screen
    game.match.play_out()
    robot.pass_time(0)
    assert robot.screen is not game


def test_the_attract_loop_leaves_out_games_that_are_off(robot, attendant, slowly):
    robot.exhibit.save(games_off=tuple(kind for kind in KINDS if kind != "dice"))
    attendant.attract()
    for _ in range(2):
        robot.on(DiceScreen)
        robot.pass_time(15)


def test_a_demo_goes_on_until_it_is_left(robot, attendant):
    attendant.lets_watch_for_ever = True
    Demo(robot.exhibit, "rooms")
    idle(attendant, 500)
    assert attendant.overlay is None
    seeds = set()
    robot.wait(lambda: seeds.add(robot.on(RoomsScreen).seed) or len(seeds) == 3)
    robot.click("Home")
    assert robot.window.findChildren(Demo) == []


def test_a_deleted_data_folder_is_refilled(robot, attendant):
    store = robot.exhibit.store
    store.pin.set("2468")
    for name in SETTINGS_NAME, PIN_NAME:
        (store.folder / name).unlink()
    idle(attendant, 5)
    with closing(Store(store.folder)) as again:
        assert (again.settings.volume, again.pin.check("2468")) == (0, True)


def test_the_kiosk_holds(robot, lock):
    window = robot.window
    assert not window.close()
    for let_go in window.showMinimized, window.showNormal, window.hide:
        let_go()
        robot.wait(
            lambda: window.isVisible() and window.windowState() == Qt.WindowState.WindowFullScreen
        )


def test_the_system_may_end_the_session(robot, lock):
    lock.let_session_end()
    assert robot.window.close()


@pytest.mark.parametrize("logging_out", [False, True])
def test_on_macos_only_a_logout_may_end_it(robot, lock, monkeypatch, logging_out):
    lock.appkit = object()
    monkeypatch.setattr(macos, "is_logging_out", lambda _: logging_out)
    monkeypatch.setattr(macos, "hide_dock_and_menu_bar", lambda _: None)
    lock.let_session_end()
    assert robot.window.close() is logging_out
    lock.appkit = None


@pytest.mark.parametrize(
    ("was_locked", "login"), [(True, AtLogin.NOTHING), (False, AtLogin.THIS_KIOSK)]
)
def test_a_kiosk_that_has_lost_its_folder_stays_locked_until_it_is_left(
    robot, attendant, monkeypatch, was_locked, login
):
    beats = []
    heartbeat = SimpleNamespace(was_locked=was_locked, beat=lambda state: not beats.append(state))
    monkeypatch.setattr("desktop.kiosk.lock.at_login", lambda _: login)
    lock = Lock(robot.window, attendant, heartbeat)
    robot.on(Home)
    assert not robot.window.close()
    assert set(beats) == {State.LOCKED}
    robot.exhibit.exit_wanted.emit()
    assert beats[-1] is State.LEAVING
    lock.release()


def test_the_first_lock_waits_for_a_pin(robot, attendant):
    lock = Lock(robot.window, attendant, None)
    robot.exhibit.home_wanted.emit()
    robot.breathe()
    for _ in range(2):
        robot.on(ChoosePin)
        assert not robot.exhibit.locked
        robot.spell("1357")
        robot.click("OK")
    robot.on(Home)
    assert robot.exhibit.locked
    assert robot.exhibit.store.pin.check("1357")
    lock.release()


def test_an_exception_is_logged_and_leads_home(robot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    FaultGuard(robot.exhibit)
    robot.click("The legend")
    broken = Button(robot.screen, "Broken", lambda: int("Scooby"))
    broken.show()
    robot.press(broken)
    robot.wait(lambda: isinstance(robot.screen, Home))
    log = (robot.exhibit.store.folder / LOG_NAME).read_text(encoding="utf-8")
    assert "ValueError" in log
    assert "Scooby" not in log


def test_nothing_typed_is_stored(robot):
    robot.click("HorseDiceCipher: Set up", "Sample game", "Start", "To the end")
    stored = b"".join(file.read_bytes() for file in robot.exhibit.store.folder.iterdir())
    assert b"3x3x3" in stored
    assert not any(secret in stored for secret in (b"Scooby", b"tacocat", b"dogZ", b"woimfoz"))


def test_random_input_finds_no_way_out(robot, attendant, lock):
    monkey = Monkey(robot, attendant, seed=1)
    monkey.play(500)
    assert monkey.troubles == []
    assert len(monkey.seen) >= 8


def test_visits_leave_no_objects_behind(robot, attendant):
    counts = []
    for number in range(len(VISITS) + 4):
        visit(robot, attendant, number)
        counts.append(count_objects(robot))
    assert len(set(counts[3:])) == 1


@pytest.mark.parametrize(("garbage", "collections"), [(2_000, False), (50_000, True)])
def test_presses_put_off_the_collector_unless_it_is_overdue(robot, garbage, collections):
    runs = []
    gc.collect()
    kept = [[] for _ in range(garbage)]
    gc.callbacks.append(lambda *_: runs.append(len(kept)))
    try:
        until = time.monotonic() + 0.6
        while time.monotonic() < until:
            robot.window.input.used.emit()
            QCoreApplication.processEvents()
        assert bool(runs) == collections
        robot.wait(lambda: runs, seconds=5)
    finally:
        gc.callbacks.pop()


def test_closed_screens_are_freed_and_only_on_the_ui_thread(robot):
    threads, closed = set(), []
    gc.callbacks.append(lambda *_: threads.add(threading.current_thread()))
    try:
        for _ in range(3):
            robot.click("Monster Battle: Quick play")
            robot.settle()
            closed.append(weakref.ref(robot.screen))
            robot.click("Home")
        worker = threading.Thread(target=lambda: closed.append([[] for _ in range(50_000)]))
        worker.start()
        worker.join()
        robot.wait(lambda: not any(screen() for screen in closed[:3]), seconds=5)
    finally:
        gc.callbacks.pop()
    assert threads == {threading.main_thread()}
