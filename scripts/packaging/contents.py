"""What goes into the app, and what stays out."""

import subprocess
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from scripts.packaging import ROOT

type Entry = tuple[str, str, str]  # PyInstaller's: name in the bundle, source, kind

# Qt opens every plugin that it finds, and some that it comes with are GPL-only.
_QT_PLUGINS = {
    "composeplatforminputcontextplugin",
    "qcocoa",
    "qjpeg",
    "qoffscreen",
    "qsvg",
    "qwindows",
    "qxcb",
}

# Found by optional imports, and never used. readline is GPL.
UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork"),
    *("numpy.f2py", "numpy.fft", "numpy.random", "numpy.testing"),
    *("_pyrepl", "curses", "doctest", "pdb", "pydoc", "readline", "tkinter", "unittest"),
    *("_bz2", "_lzma", "_pydecimal", "_uuid", "_zstd", "asyncio", "multiprocessing"),
    *("_ssl", "ftplib", "smtplib", "ssl"),
    *("PIL", "lxml", "setuptools", "typing_extensions", "yaml"),
]

# Linux libraries that a desktop may lack. The rest must be the system's own, to suit its drivers,
# fonts and settings.
CARRIED_LIBRARIES = [
    *("libcrypto.*", "libexpat.*", "libffi.*", "libmpdec.*"),
    *("libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*"),
    *("libxcb-render-util.*", "libxcb-shape.*", "libxcb-util.*", "libxcb-xkb.*", "libxkbcommon*"),
]

# The data that is read from packages. Most of them are never imported.
_PACKAGE_DATA = (
    ("chardet", "models/*.bin"),
    ("confusable-homoglyphs", "confusables.json"),
    ("fontpkg-atkinson-hyperlegible", "*-Regular.ttf"),
    ("fontpkg-atkinson-hyperlegible", "*-Bold.ttf"),
    ("fontpkg-cinzel", "*.ttf"),
    ("fontpkg-fira-sans", "*-Regular.ttf"),
    ("fontpkg-fira-sans", "*-Bold.ttf"),
    ("fontpkg-noto-sans-arabic", "*.ttf"),
    ("glin-profanity", "dictionaries/*.json"),
    ("qtawesome", "fontawesome6-solid-*"),
)


def data_files() -> Iterator[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    for package, pattern in _PACKAGE_DATA:
        for file in distribution(package).files or ():
            if file.match(pattern):
                yield str(file.locate()), str(file.parent)
    for path in (ROOT / "resources").glob("*/**/*"):
        if path.is_file() and path.suffix not in (".pyc", ".ts"):
            yield str(path), str(path.parent.relative_to(ROOT))


def is_wanted_plugin(file: str) -> bool:
    return Path(file).stem.removeprefix("lib") in _QT_PLUGINS


def is_wanted_data(entry: Entry) -> bool:
    return not any(map(Path(entry[0]).full_match, ("PySide6/**/*.qm", "*.dist-info/**")))


def stripped(entry: Entry, folder: Path) -> Entry:
    """Without debugging symbols. Wheels are left alone: strip can break their patched libraries."""
    name, source, kind = entry
    if kind == "SYMLINK" or Path(source).is_relative_to(sysconfig.get_path("platlib")):
        return entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind
