from pathlib import Path

import numpy
import pytest
import shiboken6
from PySide6 import QtCore
from PySide6.QtCore import qVersion

from desktop.system.notices import notices
from scripts.packaging.licences import gather


def test_a_checkout_shows_the_notices_of_its_requirements():
    texts = {name: read() for name, read in notices(qVersion()).items()}
    assert "NumPy Developers" in texts["numpy"]
    assert texts["Qt"].startswith(f"Qt {qVersion()}, ")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["Qt"]
    assert not any("commercial Qt licens" in text for text in texts.values())


def test_qt_is_bundled_under_the_lgpl_alone():
    found = dict(gather([Path(QtCore.__file__), Path(shiboken6.__file__)]))
    assert set(found) == {"Qt", "Parts of Qt", "pyinstaller"}
    assert found["Qt"] == notices(qVersion())["Qt"]()


def test_a_file_brings_the_notice_of_its_package():
    assert {notice.name for notice in gather([Path(numpy.__file__)])} == {"numpy", "pyinstaller"}


def test_the_build_refuses_a_library_of_unknown_origin(tmp_path):
    library = tmp_path / "libmystery.so.1"
    library.touch()
    with pytest.raises(LookupError, match="libmystery"):
        gather([library])
