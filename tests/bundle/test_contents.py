import re
import sys
from pathlib import PurePath

import pytest
from PySide6.QtCore import qVersion

import resources
from desktop.system.notices import notices

GPL_ONLY = re.compile(
    r"(qt6?)(charts|graphs|datavisualization|quick3d)|virtualkeyboard|lottie|bodymovin"
    r"|quicktimeline|wayland-?compositor|readline|libhistory|gdbm",
    re.IGNORECASE,
)
UNWANTED = re.compile(r"gtk|qt6?network|libssl|_ssl|PySide6/.*\.qm$", re.IGNORECASE)


@pytest.fixture(scope="module")
def files(app):
    found = [path.relative_to(app).as_posix() for path in app.rglob("*")]
    assert any("QtWidgets" in name for name in found)
    return found


def test_nothing_is_gpl_only(files):
    assert list(filter(GPL_ONLY.search, files)) == []


def test_there_is_no_network_code_or_desktop_theme(files):
    assert list(filter(UNWANTED.search, files)) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems compose accents themselves")
def test_accents_can_be_typed(files):
    assert any("composeplatforminputcontext" in name for name in files)


def test_every_resource_is_there(files):
    kept = (
        path for path in resources.FOLDER.glob("*/**/*.*") if path.suffix not in (".pyc", ".ts")
    )
    names = {
        f"_internal/resources/{path.relative_to(resources.FOLDER).as_posix()}" for path in kept
    }
    assert names - set(files) == set()


def test_a_logo_can_be_a_photograph_or_a_drawing(files):
    assert {"qjpeg", "qsvg"} <= {PurePath(name).stem.removeprefix("lib") for name in files}


def test_size(app):
    assert sum(path.lstat().st_size for path in app.rglob("*")) <= 170e6
    assert [path.name for path in app.parent.glob("icumulus-*") if path.stat().st_size > 50e6] == []


def test_the_about_page_finds_every_part(app, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(resources, "FOLDER", app / "_internal" / "resources")
    texts = {name: read() for name, read in notices(qVersion()).items()}
    assert texts["Qt"].startswith(f"Qt {qVersion()}, ")
    assert not any("commercial Qt licens" in text for text in texts.values())
    for name, words in {
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Parts of Python": "OpenSSL",
        "Qt": "GNU LESSER GENERAL PUBLIC LICENSE",
        "Parts of Qt": "HarfBuzz",
        "numpy": "NumPy Developers",
        "apsw": "Roger Binns",
        "miniaudio": "David Reid",
        "cffi": "MIT",
        "cinzel": "SIL OPEN FONT LICENSE",
        "atkinson-hyperlegible": "Braille Institute",
        "Font Awesome": "Fonticons",
        "glin-profanity": "MIT",
        "noto-sans-arabic": "SIL OPEN FONT LICENSE",
        "Unicode": "UNICODE LICENSE",
        "openpyxl": "MIT",
        "msgspec": "Jim Crist-Harif",
    }.items():
        assert words in texts[name], name
