import gzip
import re
import shutil
import subprocess
from pathlib import Path

import PySide6
import pytest

from desktop import __version__
from scripts.packaging import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")


def output(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


@pytest.fixture(scope="module")
def package(app):
    return next(app.parent.glob("*.deb"), None) or pytest.skip("only the app was built")


def test_it_has_a_copyright_file_and_a_changelog(package, tmp_path):
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path], check=True)
    docs = tmp_path / "usr/share/doc/icumulus"
    assert "GNU LESSER GENERAL PUBLIC" in (docs / "copyright").read_text(encoding="utf-8")
    assert gzip.decompress((docs / "NEWS.gz").read_bytes()).startswith(b"# Changelog")
    version = output("dpkg-parsechangelog", "-l", docs / "changelog.gz", "-S", "Version")
    assert version.strip() == __version__


def test_it_recommends_a_chinese_font(package):
    assert "fonts-noto-cjk" in output("dpkg-deb", "--field", package, "Recommends")


def test_the_list_of_packages_brings_all_that_qt_needs():
    listed = (ROOT / "scripts/qt-packages.txt").read_text(encoding="utf-8").split()
    optional = ("recommends", "suggests", "conflicts", "breaks", "replaces", "enhances")
    depends = ["apt-cache", "depends", "--recurse", "--installed", *(f"--no-{k}" for k in optional)]
    # Any Debian has apt and dpkg. Some names gained "t64" in later releases.
    brought = output(*depends, "apt", "dpkg", *listed, *(f"^{name}t64$" for name in listed))
    plugin = Path(PySide6.__file__).parent / "Qt/plugins/platforms/libqxcb.so"
    libraries = re.findall(r"=> (?:/usr)?(/lib/\S+)", output("ldd", plugin))
    owners = output("dpkg-query", "--search", *(f"*{library}" for library in libraries))
    needed = {line.partition(":")[0] for line in owners.splitlines()}
    assert "libxcb1" in needed
    assert needed - set(brought.split()) == set()


def test_it_needs_no_library_newer_than_a_fresh_system_has(package):
    assert "+deb" not in output("dpkg-deb", "--field", package, "Depends")  # a later update's mark
