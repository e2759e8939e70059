import shutil
import signal
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest

from desktop.store.logs import Logs
from desktop.store.store import Store
from desktop.store.tally import tally


@pytest.fixture
def count():
    """The tally of a store, with any other folders."""

    def count(store, *others, first=None, last=date.max):
        with Logs(store.database, *others) as logs:
            return tally(logs, first, last, store.settings.opening_date)

    return count


@pytest.fixture
def format_1(tmp_path):
    """A copy of a folder that the program made in format 1. Its PIN is 2468."""
    return shutil.copytree(Path(__file__).with_name("format1"), tmp_path / "old")


@pytest.fixture
def open_store(tmp_path):
    stores = []

    def open_store(folder=tmp_path):
        stores.append(Store(folder))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def full_disk():
    """Within it, the system refuses to write a byte to any file."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full_disk():
        assert signal.getsignal(signal.SIGXFSZ) is signal.SIG_IGN
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full_disk
