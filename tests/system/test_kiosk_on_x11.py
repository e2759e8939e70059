"""The whole kiosk, watched from outside, on a display of its own under Openbox."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from desktop.games.catalog import KINDS
from desktop.store.store import Store
from desktop.system.logs import LOG_NAME
from scripts.benchmarks.rig import desktop, running

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "openbox", "xdotool", "xprop"))), reason="needs X11's tools"
)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Pc:
    def __init__(self, env, folder, cleanup):
        self.env, self.folder, self._cleanup = env, folder, cleanup

    def start(self, *command, **variables):
        return self._cleanup.enter_context(running(*command, env=self.env | variables))

    def start_kiosk(self, **variables):
        options = "--kiosk", "--data-dir", self.folder
        return self.start(sys.executable, "-m", "desktop", *options, **variables)

    def ask(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def windows(self):
        """By the process that shows each."""
        found = self.ask("xdotool", "search", "--onlyvisible", "--name", "iCumulus").split()
        return {int(self.ask("xdotool", "getwindowpid", each) or 0): each for each in found}

    def one_locked_window(self, other_than=0):
        def found():
            match list(self.windows().items()):
                case [(pid, window)] if pid != other_than:
                    return "FULLSCREEN" in self.ask("xprop", "-id", window, "_NET_WM_STATE") and pid

        return wait_until(found)


@pytest.fixture
def pc(tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        store.pin.set("2468")
    with ExitStack() as cleanup:
        yield Pc(cleanup.enter_context(desktop("800x600")), tmp_path / "data", cleanup)


def test_one_locked_window_whatever_is_killed_or_deleted(pc):
    supervisor = pc.start_kiosk(QT_QPA_PLATFORM="wayland", WAYLAND_DISPLAY=str(pc.folder / "none"))
    window = pc.one_locked_window()
    os.kill(window, signal.SIGTERM)
    window = pc.one_locked_window(other_than=window)

    supervisor.kill()
    supervisor = pc.start_kiosk()
    window = pc.one_locked_window(other_than=window)

    os.kill(window, signal.SIGSTOP)  # so that it cannot write the folder back
    shutil.rmtree(pc.folder)
    os.kill(window, signal.SIGKILL)
    window = pc.one_locked_window(other_than=window)
    with closing(Store(pc.folder)) as store:
        assert store.pin.check("2468")
    assert pc.start_kiosk().wait(30) == 0
    assert list(pc.windows()) == [window]

    supervisor.terminate()
    assert supervisor.wait(30) == 0
    assert not Path(f"/proc/{window}").exists()


def test_it_appears_whenever_its_display_does(pc):
    with desktop("800x600") as spare:  # to learn of a display number that is free
        pc.env = pc.env | {"DISPLAY": spare["DISPLAY"], "QT_QPA_PLATFORM": ""}
    supervisor = pc.start_kiosk()
    wait_until((pc.folder / LOG_NAME).exists)
    for _ in range(2):
        server = pc.start("Xvfb", pc.env["DISPLAY"], "-screen", "0", "800x600x24", "-noreset")
        wait_until(pc.windows)
        pc.start("openbox", "--sm-disable")  # late, as it may be at a login
        pc.one_locked_window()
        server.terminate()
        server.wait()
    assert supervisor.poll() is None


@pytest.mark.skipif(not shutil.which("xset"), reason="needs xset")
def test_the_screen_saver_stays_away(pc):
    def is_covered():
        pixels = Path(pc.env["HOME"], "Xvfb_screen0").read_bytes()[-800 * 600 * 4 :]
        return len(set(pixels)) < 100

    pc.start_kiosk()
    wait_until(lambda: not is_covered())
    pc.ask("xset", "s", "noblank", "s", "2", "2")  # Xvfb cannot blank, but it can draw over
    time.sleep(5)
    wait_until(lambda: not is_covered())


def test_closing_the_first_request_for_a_pin_ends_it(pc):
    shutil.rmtree(pc.folder)
    supervisor = pc.start_kiosk()
    wait_until(lambda: "iCumulus" in pc.ask("xdotool", "getactivewindow", "getwindowname"))
    pc.ask("xdotool", "key", "alt+F4")
    assert supervisor.wait(30) == 0


@pytest.mark.parametrize("options", [[], ["--kiosk"]])
def test_with_no_display_named_it_says_so(tmp_path, options):
    command = [sys.executable, "-m", "desktop", "--data-dir", tmp_path, *options]
    done = subprocess.run(command, env={}, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith("icumulus: there is no display")


@pytest.mark.parametrize("kind", KINDS)
def test_a_signal_in_mid_animation_ends_it_cleanly(pc, kind):
    game = pc.start(sys.executable, "-m", "desktop", "--demo", kind, "--data-dir", pc.folder)
    wait_until(pc.windows)
    time.sleep(0.5)
    game.terminate()
    assert game.wait(30) == 0
    assert not (pc.folder / LOG_NAME).exists()
