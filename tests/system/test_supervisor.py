import os
import shutil
import signal
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

from desktop.system.health import Health, Mishap
from desktop.system.heartbeat import Heartbeat
from desktop.system.logs import LOG_NAME

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*acts, **variables):
        program = Path(__file__).with_name("exhibit.py")
        command = [sys.executable, program, tmp_path, "supervise", *acts]
        pipe = subprocess.PIPE
        env = os.environ | {"PYTHONPATH": str(program.parents[2])} | variables
        started.append(subprocess.Popen(command, stdout=pipe, stderr=pipe, env=env))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate(timeout=30)


@pytest.fixture
def log(tmp_path):
    return tmp_path / "data" / LOG_NAME


@pytest.fixture
def mishaps(tmp_path):
    def mishaps():
        health = Health(tmp_path / "data", date.today())
        return {mishap: count for mishap in Mishap if (count := health.count(mishap))}

    return mishaps


def wait_for(path, text=""):
    deadline = time.monotonic() + 90
    while not (path.exists() and (not text or text in path.read_text())):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_any_end_brings_it_back_with_a_back_off_that_resets(start, log, mishaps):
    assert start("crash", "hang", "exit", "crash", "work", "leave").wait(60) == 0
    assert [line.split("The exhibit ")[1] for line in log.read_text().splitlines()] == [
        "ended with status 3; starting it again in 0 s",
        "hung; starting it again in 0.04 s",
        "ended with status 0; starting it again in 0.1 s",
        "ended with status 3; starting it again in 0.1 s",
        "ended with status 3; starting it again in 0 s",
    ]
    assert mishaps() == {Mishap.CRASH: 4, Mishap.HANG: 1, Mishap.FAULT: 1}
    assert Health(log.parent, date.today()).up_seconds > 0


@pytest.mark.parametrize("act", ["leave", "leave badly", "chatter"])
def test_a_window_that_is_leaving_stays_away(start, log, act):
    assert start(act, "leave").wait(30) == 0
    assert not log.exists()


def test_a_new_window_learns_that_the_last_was_locked(start, tmp_path):
    start("crash", "leave").wait(30)
    assert [(tmp_path / name).read_text() for name in ("run-0", "run-1")] == ["False", "True"]


def test_one_instance_whose_claim_outlives_its_folder_and_dies_with_it(start, tmp_path):
    first = start("stay")
    wait_for(tmp_path / "run-0")
    wait_for(tmp_path / "data" / "health.json")
    shutil.rmtree(tmp_path / "data")
    assert start("stay", "leave").wait(30) == 0
    assert not (tmp_path / "run-1").exists()
    first.kill()
    first.wait()
    assert start("stay", "leave").wait(30) == 0
    assert (tmp_path / "run-1").exists()


def test_a_killed_supervisor_is_noticed_by_its_child_and_by_the_next(start, tmp_path, mishaps):
    supervisor = start("stay")
    wait_for(tmp_path / "run-0")
    wait_for(tmp_path / "data" / "health.json")
    supervisor.kill()
    wait_for(tmp_path / "orphaned")
    for _ in range(2):
        start("stay", "leave", "leave").wait(30)
        assert mishaps() == {Mishap.UNCLEAN_STOP: 1}


def test_it_waits_for_a_display_at_the_start_and_after_losing_it(start, tmp_path, log, mishaps):
    no_display = tmp_path / "no-display"
    no_display.touch()
    supervisor = start("stay", "leave")
    wait_for(log)
    assert not (tmp_path / "run-0").exists()
    no_display.unlink()
    wait_for(tmp_path / "run-0")
    no_display.touch()
    wait_for(log, "The display has gone")
    no_display.unlink()
    assert supervisor.wait(30) == 0
    assert (tmp_path / "run-1").exists()
    assert mishaps() == {}


def test_one_without_a_display_gives_way_to_one_with(start, tmp_path, log):
    (tmp_path / "old-login").touch()
    waiting = start("stay", NO_DISPLAY="old-login")
    wait_for(log)
    showing = start("stay")
    wait_for(tmp_path / "run-0")
    assert waiting.wait(30) == 0
    assert showing.poll() is None


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_to_the_supervisor_ends_both(start, tmp_path, log, name):
    number = signal.Signals[name]
    before = signal.signal(number, signal.SIG_DFL)  # the tests may be running under nohup
    supervisor = start("stay")
    signal.signal(number, before)
    wait_for(tmp_path / "run-0")
    supervisor.send_signal(number)
    supervisor.communicate(timeout=30)  # the child holds the same pipe for as long as it lives
    assert supervisor.returncode == 0
    start("stay", "leave").wait(30)
    assert not log.exists()


@posix_only
def test_time_asleep_is_no_hang(start, tmp_path, log):
    supervisor = start("hang")
    wait_for(tmp_path / "run-0")
    time.sleep(0.1)  # for its beat to be heard
    supervisor.send_signal(signal.SIGSTOP)
    time.sleep(1.3)
    supervisor.send_signal(signal.SIGCONT)
    time.sleep(0.05)
    supervisor.terminate()
    supervisor.wait(30)
    assert not log.exists()


def test_no_heartbeat_without_a_supervisor():
    assert Heartbeat.from_environment() is None
