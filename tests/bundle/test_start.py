"""What the built app does to start sooner must change nothing else."""

import os
import subprocess
import sys
import time
from enum import Enum, EnumType
from pathlib import Path

import pytest

from desktop.games.catalog import KINDS
from scripts.benchmarks.rig import running
from scripts.packaging import HERE, ROOT, quick_enums
from scripts.packaging.hooks import runtime_hooks


def test_quick_enums_go_into_the_build():
    assert [Path(hook).name for hook in runtime_hooks()] == ["startup.py", "quick_enums.py"]


def test_they_stay_out_if_they_differ_from_usual_ones(monkeypatch):
    create = quick_enums.create
    monkeypatch.setattr(
        quick_enums, "create", lambda base, name, names, **k: create(base, name, names[::-1], **k)
    )
    assert [Path(hook).name for hook in runtime_hooks()] == ["startup.py"]


def test_a_long_enum_takes_the_quick_way(monkeypatch):
    monkeypatch.setattr(EnumType, "_add_member_", None)  # the usual way would now fail
    made = quick_enums.create(Enum, "Numbers", [(f"N{n}", n) for n in range(50)])
    assert made(7) is made.N7 is made["N7"]


def run_python(program):
    return subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)


def test_a_deferred_module_loads_when_it_is_used():
    ran = run_python(f"""if True:
        import runpy, sys
        sys._MEIPASS = "."
        runpy.run_path({str(HERE / "startup.py")!r})
        import zipfile
        assert "ZipFile" not in vars(zipfile)
        from zipfile import ZipFile
        import zipfile._path
        assert zipfile.ZipFile is ZipFile is sys.modules["zipfile"].ZipFile
    """)
    assert (ran.stderr, ran.returncode) == ("", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux preloads")
def test_preloading_finds_the_libraries_and_leaves_qt_its_main_thread():
    ran = run_python("""if True:
        import pathlib, threading
        from desktop.system.preload import preload_qt
        preload_qt()
        for thread in threading.enumerate()[1:]:
            thread.join()
        loaded = pathlib.Path("/proc/self/maps").read_text()
        assert "QtWidgets.abi3" in loaded and "libqxcb" in loaded
        from PySide6.QtCore import QThread
        from PySide6.QtWidgets import QApplication
        app = QApplication(["test", "-platform", "offscreen"])
        assert QThread.isMainThread()
    """)
    assert (ran.stderr, ran.returncode) == ("", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems fix the cache's place")
def test_the_built_app_keeps_the_pictures_of_home(program, tmp_path):
    folders = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "XDG_DATA_HOME": str(tmp_path / "data")}
    with running(program, env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}) as app:
        deadline = time.monotonic() + 30
        while len(list(tmp_path.glob("cache/icumulus/pictures/*.png"))) <= len(KINDS):
            assert time.monotonic() < deadline
            time.sleep(0.1)
    assert app.returncode == 0
