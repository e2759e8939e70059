"""The built app from outside, beside GCompris: first screen, memory and CPU."""

import mmap
import shutil
import struct
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from scripts.benchmarks.report import report
from scripts.benchmarks.rig import built_app, cpu_seconds, desktop, resident_mb, running

_RUNS = 7
# Where GStreamer's plugins are installed, they cost GCompris 0.2 s and 65 MB.
_NO_PLUGINS = "GST_PLUGIN_SYSTEM_PATH_1_0="


class _Screen:
    """Xvfb's frame buffer, sampled on a 12 pixel grid."""

    def __init__(self, env: dict[str, str]) -> None:
        with Path(env["HOME"], "Xvfb_screen0").open("rb") as file:
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">25I", memory)
        pixels = np.frombuffer(
            memory, np.uint32, header[4] * header[5], header[0] + 12 * header[19]
        )
        self._grid = pixels.reshape(header[5], header[4])[6::12, 6::12]

    def sample(self) -> NDArray[np.uint32]:
        return self._grid & np.uint32(0xFFFFFF)

    def film(self, start: float, seconds: float) -> list[tuple[float, NDArray[np.uint32]]]:
        frames = []
        while (now := time.perf_counter() - start) < seconds:
            frames.append((now, self.sample()))
            time.sleep(0.005)
        return frames


def _launch(env: dict[str, str], *command: str | Path) -> tuple[float, float]:
    """Seconds until 90% of the settled screen's content is there, and the memory then."""
    screen = _Screen(env)
    empty, start = screen.sample(), time.perf_counter()
    with running(*command, env=env) as process:
        frames = screen.film(start, 3)
        memory = resident_mb(process.pid)
    final = frames[-1][1]
    colours, counts = np.unique(final, return_counts=True)
    content = (final != empty) & (final != colours[counts.argmax()]) & (final == frames[-100][1])
    time.sleep(0.5)
    return next(now for now, frame in frames if (frame == final)[content].mean() >= 0.9), memory


def _first_ever(env: dict[str, str]) -> float:
    with TemporaryDirectory() as empty:
        return _launch(env | {"XDG_CACHE_HOME": empty}, built_app(), "--fullscreen")[0]


def _first_click(env: dict[str, str]) -> float:
    """Quick play, clicked as soon as the home screen shows. Includes starting xdotool."""
    screen = _Screen(env)
    subprocess.run(["xdotool", "mousemove", "255", "529"], env=env, check=True)
    empty = screen.sample()
    with running(built_app(), "--fullscreen", env=env):
        while ((home := screen.sample()) != empty).mean() < 0.9 or len(np.unique(home)) < 200:
            time.sleep(0.002)
        start = time.perf_counter()
        with running("xdotool", "click", "1", env=env):
            frames = screen.film(start, 1)
    time.sleep(0.5)
    return 1000 * next(now for now, frame in frames if (frame != home).mean() > 0.2)


def _watch(env: dict[str, str], wait: float, seconds: float, *options: str) -> tuple[float, float]:
    """CPU in percent of a core, and the most memory."""
    with running(built_app(), "--fullscreen", *options, env=env) as process:
        time.sleep(wait)
        before, memory = cpu_seconds(process.pid), 0.0
        for _ in range(int(seconds)):
            time.sleep(1)
            memory = max(memory, resident_mb(process.pid))
        return 100 * (cpu_seconds(process.pid) - before) / seconds, memory


def run() -> None:
    peer = shutil.which("gcompris-qt") or "/usr/games/gcompris-qt"
    with desktop() as env:
        settings = Path(env["XDG_CONFIG_HOME"], "gcompris", "gcompris-qt.conf")
        settings.parent.mkdir()
        settings.write_text("[%General]\nenableAutomaticDownloads=false\n")
        commands = (
            (built_app(), "--fullscreen"),
            ("env", _NO_PLUGINS, peer, "--enable-kioskmode", "-f", "--software-renderer"),
        )
        runs = [[_launch(env, *command) for command in commands] for _ in range(_RUNS + 1)]
        (ours, our_memory), (theirs, their_memory) = np.median(runs[1:], axis=0)  # after a warm-up
        report("Home screen painted", 1000 * ours, "ms")
        report("  GCompris", 1000 * theirs, "ms")
        report("  ratio", ours / theirs, "×", at_most=0.45)
        first = median(_first_ever(env) for _ in range(_RUNS))
        report("  the first start of a build, with no pictures kept", 1000 * first, "ms")
        report("  ratio", first / theirs, "×")
        report(
            "Memory at home (the limit is GCompris's)",
            our_memory,
            "MB",
            at_most=round(their_memory),
        )
        report("First click", median(_first_click(env) for _ in range(_RUNS)), "ms", at_most=100)
        report("CPU on a still screen", _watch(env, 3, 20)[0], "%", at_most=0.5)
        for game in "dice", "rooms":
            cpu, memory = _watch(env, 2, 45, "--demo", game)
            report(f"CPU in the {game} demo", cpu, "%", at_most=40)
            report("  most memory", memory, "MB", at_most=160)
        report("CPU in the attract loop", _watch(env, 83, 90)[0], "%", at_most=20)
