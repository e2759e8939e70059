"""A real X server, and the exhibit in it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer

from desktop.app import application, assemble
from desktop.selftest.clock import FastClock
from desktop.selftest.robot import Robot
from desktop.store.store import Store

FULL_HD, ULTRA_HD = "1920x1080", "3840x2160"


def built_app() -> Path:
    if not (app := Path("dist/icumulus/icumulus").absolute()).exists():
        raise SystemExit("Run scripts/build first.")
    return app


@contextmanager
def running(
    *command: str | Path, env: dict[str, str] | None = None, keep: tuple[int, ...] = ()
) -> Iterator[subprocess.Popen[bytes]]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=env, pass_fds=keep) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size: str = FULL_HD) -> Iterator[dict[str, str]]:
    """The environment of a private display with a window manager, and an empty home."""
    number, told = os.pipe()
    with TemporaryDirectory() as home:
        screen = "-screen", "0", f"{size}x24", "-fbdir", home, "-nolisten", "tcp", "-noreset"
        with running("Xvfb", *screen, "-displayfd", str(told), keep=(told,)):
            os.close(told)
            with os.fdopen(number) as pipe:
                env = os.environ | {"DISPLAY": f":{pipe.readline().strip()}", "HOME": home}
            env |= {"QT_QPA_PLATFORM": "xcb", "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
            with running("openbox", "--sm-disable", env=env):
                time.sleep(1)
                yield env


def in_window(measure: Callable[[Robot], None], size: str = FULL_HD) -> None:
    """Runs `measure` in a fresh process, with the exhibit full screen."""
    with desktop(size) as env, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(_open_and, measure, env).result()


def _open_and(measure: Callable[[Robot], None], env: dict[str, str]) -> None:
    os.environ.update(env, OPENBLAS_NUM_THREADS="1")
    os.dup2(os.open(Path(env["HOME"], "stderr"), os.O_WRONLY | os.O_CREAT), 2)  # ALSA's complaints
    application()
    window = assemble(Store(Path(env["HOME"], "data")), FastClock(1))
    window.open(fullscreen=True)
    robot = Robot(window)
    robot.wait(window.isActiveWindow)
    window.finish_starting()
    robot.wait(lambda: window.is_warm)
    measure(robot)
    window.exhibit.sounds.close()
    window.screens.close_all()


def let_run(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def resident_mb(pid: int | str = "self") -> float:
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
    )


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
