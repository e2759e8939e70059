"""The executables' version resource, and an NSIS installer."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from desktop import __version__
from scripts.packaging import HERE, NAME, TITLE
from scripts.packaging.icons import write_icon, write_picture

_PICTURE_SIZE = 328, 628  # twice what the installer's first page shows, for dense screens


def write_version(path: Path) -> Path:
    """In the notation that PyInstaller reads."""
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    fields = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct{field!r}" for field in fields.items())
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 1200])])])",
        encoding="utf-8",
    )
    return path


def packages(dist: Path, stem: str, work: Path) -> Iterator[Path]:
    """Works on Linux too, for an app that was built under Wine."""
    if not (dist / NAME / f"{NAME}.exe").exists():
        raise SystemExit(f"There is no Windows app in {dist}.")
    installer = dist / f"{stem}.exe"
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "VERSION": __version__,
        "APP": dist / NAME,
        "ICON": write_icon(work / "setup.ico", 256),
        "PICTURE": write_picture(work / "welcome.bmp", *_PICTURE_SIZE),
        "OUT": installer,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in values.items())]
    subprocess.run([_makensis(), *options, HERE / "installer.nsi"], check=True)
    yield installer


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not found:
        raise SystemExit("The installer needs NSIS 3, and makensis was not found.")
    return found
