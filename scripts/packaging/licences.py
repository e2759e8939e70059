"""Gathers the licence notice of every file in the app, and refuses a file that has none."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, distributions
from pathlib import Path

from PySide6.QtCore import qVersion

from desktop.system.notices import Notice, is_qt, package_notice, qt_notice
from scripts.packaging import HERE, ROOT

# The texts that no installed package holds, by the files that need them.
_KEPT_TEXTS = {
    "**/PySide6/**": ("Parts of Qt",),
    "**/libicu*": ("ICU",),
    "**/confusable_homoglyphs/**": ("Unicode",),
    "**/glin_profanity/**": ("glin-profanity",),
    "**/fontawesome*": ("Font Awesome",),
}
# Python, and the libraries that its notices cover, Microsoft's runtime among them.
_PYTHON_LIBRARY = re.compile(
    r"(lib)?(python|crypto|expat|ffi|mpdec|z\.|zlib|vcruntime|msvcp|ucrtbase|api-ms-win)",
    re.IGNORECASE,
)
_PYTHON_FOLDERS = (sysconfig.get_path("stdlib"), Path(sys.base_prefix, "DLLs"))
_OWN_FOLDERS = (ROOT / "desktop", ROOT / "engine", ROOT / "resources", HERE)


def gather(files: Iterable[Path]) -> set[Notice]:
    """Raises LookupError if any of the files has no notice."""
    packages = {
        Path(file.locate()).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    by_package = {
        package: qt_notice(qVersion()) if is_qt(package.name) else package_notice(package)
        for package in set(packages.values())
    }
    found = {package_notice(distribution("pyinstaller"))}  # its loader is in the executable
    for file in {file.resolve() for file in files}:
        if _is_within(file, _OWN_FOLDERS):
            continue
        package = packages.get(file)
        notices = [*_kept_notices(file)]
        if package is None:
            notices += _python_notices(file) or _debian_notices(file)
        elif by_package[package].text:
            notices.append(by_package[package])
        if not notices:
            raise LookupError(f"{file} has no licence notice")
        found.update(notices)
    return found


def write(notices: Iterable[Notice], folder: Path) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in notices:
        path = folder / f"{name}.txt"
        path.write_text(text, encoding="utf-8")
        yield path


def _is_within(file: Path, folders: Iterable[str | Path]) -> bool:
    return any(file.is_relative_to(Path(folder).resolve()) for folder in folders)


def _kept(name: str) -> Notice:
    return Notice(name, (HERE / "texts" / f"{name}.txt").read_text(encoding="utf-8"))


def _kept_notices(file: Path) -> Iterator[Notice]:
    for pattern, names in _KEPT_TEXTS.items():
        if file.full_match(pattern):
            yield from map(_kept, names)


def _python_notices(file: Path) -> list[Notice]:
    in_library = _is_within(file, _PYTHON_FOLDERS) and "site-packages" not in file.parts
    if not (in_library or "Python.framework" in file.parts or _PYTHON_LIBRARY.match(file.name)):
        return []
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    text = Path(folder, "LICENSE.txt").read_text(encoding="utf-8")
    return [Notice("Python", text), _kept("Parts of Python")]


def _debian_notices(file: Path) -> list[Notice]:
    if not shutil.which("dpkg-query"):
        return []
    # Without "/usr", which the package's own list may lack.
    search = ["dpkg-query", "--search", f"*{str(file).removeprefix('/usr')}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    if not package:
        return []
    return [Notice(package, Path("/usr/share/doc", package, "copyright").read_text("utf-8"))]
