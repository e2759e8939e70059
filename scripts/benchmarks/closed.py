"""The built kiosk outside its opening hours."""

import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from desktop.store.store import Store
from desktop.system.hours import CLOSED
from scripts.benchmarks.report import report
from scripts.benchmarks.rig import built_app, cpu_seconds, desktop, running

_SETTLING_SECONDS, _WATCHED_SECONDS = 15, 120


def closed_cpu(*program: str | Path) -> float:
    """In percent of a core, for the window and its supervisor together."""
    with desktop() as env:
        folder = Path(env["HOME"], "data")
        with closing(Store(folder)) as store:
            store.pin.set("2468")
            store.save(replace(store.settings, opening_hours=(CLOSED,) * 7))
        with running(*program, "--kiosk", "--data-dir", folder, env=env) as kiosk:
            time.sleep(_SETTLING_SECONDS)
            window = int(Path(f"/proc/{kiosk.pid}/task/{kiosk.pid}/children").read_text())
            before = cpu_seconds(kiosk.pid) + cpu_seconds(window)
            time.sleep(_WATCHED_SECONDS)
            return 100 * (cpu_seconds(kiosk.pid) + cpu_seconds(window) - before) / _WATCHED_SECONDS


def run() -> None:
    report("CPU while closed, supervisor included", closed_cpu(built_app()), "%", at_most=0.5)
