"""The licence notices that the About page shows."""

import re
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import resources

if TYPE_CHECKING:
    from importlib.metadata import Distribution

BUNDLED = "licences"  # the built app's folder of notices, beside its resources

_QT = "Qt"
_FONT = "fontpkg-"
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying)", re.IGNORECASE)


class Notice(NamedTuple):
    name: str
    text: str


def notices(qt_version: str) -> dict[str, Callable[[], str]]:
    """What reads each notice, by name: of all in the built app, or else of the requirements."""
    found = _bundled() if getattr(sys, "frozen", False) else _required(qt_version)
    return {name: found[name] for name in sorted(found, key=str.casefold)}


def is_qt(package: str) -> bool:
    """Qt's packages hold no licence, or only the commercial one, so `qt_notice` speaks for them."""
    return package.lower().startswith(("pyside6", "shiboken6"))


def qt_notice(qt_version: str) -> Notice:
    from importlib.metadata import version

    text = (resources.FOLDER / "licences" / f"{_QT}.txt").read_text(encoding="utf-8")
    return Notice(_QT, text.format(qt=qt_version, pyside=version("PySide6-Essentials")))


def package_notice(package: Distribution) -> Notice:
    """The text is empty if the package holds none."""
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    files.sort(key=lambda file: (len(file.parts), file))
    name = package.name.removeprefix(_FONT)
    return Notice(name, "\n\n".join(file.read_text() for file in files))


def _bundled() -> dict[str, Callable[[], str]]:
    files = (resources.FOLDER.parent / BUNDLED).glob("*.txt")
    return {file.stem: partial(file.read_text, encoding="utf-8") for file in files}


def _required(qt_version: str) -> dict[str, Callable[[], str]]:
    from importlib.metadata import distribution, requires

    def read(name: str) -> str:
        package = distribution(name)
        declared = package.metadata.get("License-Expression") or package.metadata.get("License")
        return package_notice(package).text or f"Licence: {declared}"

    names = [re.split(r"[^\w.-]", requirement)[0] for requirement in requires("icumulus") or ()]
    others = {name.removeprefix(_FONT): partial(read, name) for name in names if not is_qt(name)}
    return {_QT: lambda: qt_notice(qt_version).text, **others}
