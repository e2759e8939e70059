import shutil
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest

from desktop.store.store import Store
from scripts.benchmarks.rig import desktop, running
from tests.polish import fill_in


@pytest.fixture
def data(program, run, tmp_path):
    """A data folder into which the built app has taken Polish."""
    staff = program, "--data-dir", tmp_path / "data", "staff"
    run(*staff, "export-language", "pl", "--into", tmp_path)
    rows = fill_in(sheet := tmp_path / "language-pl.xlsx")
    said = run(*staff, "import-language", sheet).stdout
    assert "Texts taken for pl: 4." in said
    assert f"Row {rows['Done']}: Done\n" in said
    return tmp_path / "data"


def test_the_built_app_takes_polish(data):
    with closing(Store(data)) as store:
        assert store.settings.packs["pl"].name == "Polski"


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))), reason="needs X")
def test_the_built_app_speaks_polish(program, data):
    with closing(Store(data)) as store:
        store.save(replace(store.settings, language="pl"))
    with desktop() as env, running(program, "--data-dir", data, env=env):
        find = "xdotool", "search", "--sync", "--name", "^Gry z iCumulusa$"
        assert subprocess.run(find, env=env, timeout=60, capture_output=True).stdout
