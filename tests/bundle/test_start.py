"""What the built app does to start sooner must change nothing else."""

import subprocess
import sys
from enum import Enum, EnumType, IntEnum

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt

from scripts.packaging import HERE, ROOT, quick_enums


def contents(enum):
    """All that an enum holds, with each member spelled out."""

    def spelled(thing):
        match thing:
            case Enum():
                return repr(thing), spelled(
                    vars(thing) | {"__objclass__": thing.__objclass__ is enum}
                )
            case dict():
                return {key: spelled(value) for key, value in thing.items()}
        return thing if isinstance(thing, list | int | str) else type(thing)

    return spelled(dict(vars(enum)))


@pytest.mark.parametrize("base", [Enum, IntEnum])
@pytest.mark.parametrize("source", [Qt.Key, QEvent.Type, QLocale.Language])
def test_a_quick_enum_is_the_same_as_a_usual_one(base, source, monkeypatch):
    names = [(name, int(member.value)) for name, member in source.__members__.items()]
    usual = base("Sample", names)
    monkeypatch.setattr(EnumType, "_create_", quick_enums.create)
    monkeypatch.setattr(EnumType, "_add_member_", None)  # the usual way would now fail
    assert contents(base("Sample", names)) == contents(usual)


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
