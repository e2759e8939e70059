"""A Windows to try things in: a throwaway copy of the user's Wine prefix."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self._command = os.environ.get("WINE", "wine")
        self._drive = prefix / "drive_c"
        self._environment = os.environ | {
            "DISPLAY": display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # No add-ons to download, no entries in Linux's menus, and Microsoft's C library first.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        }
        self._environment.pop("QT_QPA_PLATFORM", None)

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        nothing = subprocess.DEVNULL
        return subprocess.Popen(
            [self._command, *command],
            env=self._environment,
            stdin=nothing,
            stdout=nothing,
            stderr=nothing,
        )

    def run(self, line: str) -> tuple[int, str]:
        """A line for `cmd`. Returns its status, and what it printed."""
        script, printed = self._drive / "trial.bat", self._drive / "trial.txt"
        script.write_text(f"@{line} >C:\\trial.txt 2>&1\n@exit %errorlevel%\n", newline="\r\n")
        status = self.start("cmd", "/c", r"C:\trial.bat").wait()
        return status, printed.read_text(encoding="utf-8", errors="replace").strip()

    def file(self, path: str) -> Path:
        """Where a path on drive C is."""
        return self._drive.joinpath(*PureWindowsPath(path).parts[1:])

    def registry(self, key: str, name: str) -> str | None:
        value = re.search(r"REG_SZ +(.*)", self.run(f'reg query "{key}" /v {name}')[1])
        return value and value[1]

    def is_running(self, program: str) -> bool:
        return program in self.run("tasklist")[1]


@contextmanager
def throwaway_wine(display: str) -> Iterator[Wine]:
    if not shutil.which(os.environ.get("WINE", "wine")):
        raise SystemExit("Wine was not found. Install it, or set WINE to its command.")
    users_prefix = Path(os.environ.get("WINEPREFIX") or Path.home() / ".wine")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        prefix = Path(folder, "prefix")
        if users_prefix.exists():
            shutil.copytree(users_prefix, prefix, symlinks=True)
        wine = Wine(prefix, display)
        try:
            wine.start("wineboot", "--init").wait()
            yield wine
        finally:
            wine.start("wineboot", "--kill", "--shutdown").wait()
