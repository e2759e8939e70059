"""Runs the window as a child process, and brings it back however it ends.

Only two things end the kiosk: a signal to this process, and a window that says it is leaving.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from desktop.system.command import kiosk_arguments, own_command
from desktop.system.display import NO_DISPLAY, display, may_get_a_display
from desktop.system.failure import Failure, complain
from desktop.system.health import Mishap, Recorder
from desktop.system.heartbeat import FAULT, SUPERVISED, State
from desktop.system.instance import only_instance
from desktop.system.logs import log_line
from desktop.system.spare import Spare


class Timings(NamedTuple):
    """In seconds."""

    tick: float = 0.25
    first_beat: float = 60  # a cold start on a PC that is still logging in
    next_beat: float = 10
    healthy: float = 60  # a run this long ends the back-off
    back_off: tuple[float, ...] = (0, 1, 2, 4)  # by failures in a row; the last holds from then on
    farewell: float = 3  # from asking the child to end to killing it
    renew_spare: float = 5
    look_again: float = 1  # for a display
    rival: float = 1.5  # for another supervisor to let go, if it has lost its display or is ending


class _Breakdown(NamedTuple):
    mishap: Mishap
    description: str


_USUAL = Timings()


def supervise(folder: Path, timings: Timings = _USUAL) -> None:
    """Returns when the kiosk has ended, or if another one shows this folder."""
    if not may_get_a_display():
        raise Failure(f"{NO_DISPLAY}: DISPLAY is not set")
    _Supervisor(folder, [*own_command(), *kiosk_arguments(folder)], timings).run()


class _Supervisor:
    def __init__(self, folder: Path, command: list[str], timings: Timings) -> None:
        self._folder, self._command, self._timings = folder, command, timings
        self._ending = False
        self._failures = 0
        self._state = State.UNLOCKED
        self._spare = Spare(folder)

    def run(self) -> None:
        self._end_on_signals()
        refused_for, has_waited = 0.0, False
        while not self._ending and refused_for < self._timings.rival:
            with only_instance(self._folder) as alone:
                if alone:
                    self._keep_window_open()
            if not alone:
                refused_for += self._timings.tick
                self._pause(self._timings.tick)
            elif not self._ending:
                if not has_waited:
                    log_line(self._folder, "Waiting for a display")
                refused_for, has_waited = 0, True
                # Unclaimed meanwhile: a start from a new login may have a display that we lack.
                self._pause(self._timings.look_again)
        if not self._ending:
            complain(f"icumulus: the kiosk is already running for {self._folder}")

    def _end_on_signals(self) -> None:
        signal.signal(signal.SIGTERM, self._end)
        signal.signal(signal.SIGINT, self._end)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
            signal.signal(signal.SIGHUP, self._end)

    def _end(self, *_: object) -> None:
        self._ending = True

    def _pause(self, seconds: float) -> None:
        for _ in range(round(seconds / self._timings.tick)):
            if not self._ending:
                time.sleep(self._timings.tick)

    def _keep_window_open(self) -> None:
        """Until the kiosk ends, or has no display."""
        with display() as platforms:
            if platforms is None:
                return
            health = Recorder(self._folder)
            if health.was_cut_off:
                log_line(self._folder, "The kiosk was cut off the last time that it ran")
            while not self._ending and (breakdown := self._run_window(health)):
                if not _has_display():
                    log_line(self._folder, "The display has gone")
                    break
                health.count(breakdown.mishap)
                self._back_off(breakdown)
            health.set_running(False)

    def _back_off(self, breakdown: _Breakdown) -> None:
        pauses = self._timings.back_off
        pause = pauses[min(self._failures, len(pauses) - 1)]
        self._failures += 1
        log_line(
            self._folder, f"The exhibit {breakdown.description}; starting it again in {pause:g} s"
        )
        self._pause(pause)

    def _run_window(self, health: Recorder) -> _Breakdown | None:
        """None if the kiosk is to end."""
        self._spare.put_back_what_is_missing()
        beats, childs_end = os.pipe()
        os.set_blocking(beats, False)
        try:
            child = subprocess.Popen(
                self._command,
                stdin=childs_end,
                # With no console, Windows would give the child pipes that nobody reads.
                stdout=None if sys.stdout else subprocess.DEVNULL,
                stderr=None if sys.stderr else subprocess.DEVNULL,
                env=os.environ | {SUPERVISED: self._state.name},
            )
        except OSError as error:
            return _Breakdown(Mishap.CRASH, f"did not start ({error.strerror})")
        else:
            self._watch(child, beats, health)
            return self._bury(child)
        finally:
            os.close(beats)
            os.close(childs_end)

    def _watch(self, child: subprocess.Popen[bytes], beats: int, health: Recorder) -> None:
        """Until the child ends or hangs, or this process is told to end."""
        health.set_running(True)
        # Time is counted in ticks, not read from a clock, so a suspended PC is not taken for hung.
        now = first_heard_at = heard_at = renew_at = 0.0
        deadline, alive = self._timings.first_beat, True
        while alive and now < deadline and not self._ending:
            if now >= renew_at:
                self._spare.renew()
                renew_at = now + self._timings.renew_spare
            time.sleep(self._timings.tick)
            now += self._timings.tick
            alive = child.poll() is None  # asked first, so that its last words are read too
            if self._listen(beats, health):
                first_heard_at = first_heard_at or now
                health.add_uptime(now - (heard_at or now))
                heard_at, deadline = now, now + self._timings.next_beat
                if now - first_heard_at >= self._timings.healthy:
                    self._failures = 0

    def _listen(self, beats: int, health: Recorder) -> bool:
        """True if the window has beaten since the last time."""
        try:
            heard = os.read(beats, 65_536)
        except BlockingIOError:
            return False
        if faults := heard.count(FAULT):
            health.count(Mishap.FAULT, faults)
        if states := [State(byte) for byte in heard if byte in State]:
            self._state = states[-1]
            # At once, because Windows ends a session's processes without a signal.
            health.set_running(self._state is not State.LEAVING)
        return bool(states)

    def _bury(self, child: subprocess.Popen[bytes]) -> _Breakdown | None:
        if self._ending:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(self._timings.farewell)
        status = child.poll()
        if status is None:
            child.kill()
            child.wait()
        self._ending |= self._state is State.LEAVING
        if self._ending:
            return None
        if status is None:
            return _Breakdown(Mishap.HANG, "hung")
        return _Breakdown(Mishap.CRASH, f"ended with status {status}")


def _has_display() -> bool:
    with display() as platforms:
        return platforms is not None
