"""Start the kiosk at login, for the current user. The system's own entry is the only record."""

import os
import re
import sys
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from desktop.store.atomic import write_atomically
from desktop.system.command import kiosk_arguments, own_command

_NAME = "icumulus"
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_APPROVED_KEY = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
_SWITCHED_OFF = re.compile(rb"^(Hidden=true|X-GNOME-Autostart-enabled=false)\s*$", re.MULTILINE)


class AtLogin(Enum):
    NOTHING = auto()
    THIS_KIOSK = auto()
    ANOTHER = auto()  # an entry for another copy of the program, or another data folder


def at_login(folder: Path) -> AtLogin:
    """An entry that was switched off in the system's own settings counts as nothing."""
    installed = None
    with suppress(OSError, ValueError):
        installed = _installed_command()
    if installed is None:
        return AtLogin.NOTHING
    return AtLogin.THIS_KIOSK if installed == _command(folder) else AtLogin.ANOTHER


def set_start_at_login(on: bool, folder: Path) -> None:
    """Raises OSError if the system refuses."""
    if sys.platform == "win32":
        import winreg

        for name in _RUN_KEY, _APPROVED_KEY:
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, name) as key:
                if on and name == _RUN_KEY:
                    winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, _command(folder))
                else:
                    with suppress(FileNotFoundError):
                        winreg.DeleteValue(key, _NAME)
    elif on:
        write_atomically(_entry_path(), [_entry(_command(folder))])
    else:
        _entry_path().unlink(missing_ok=True)


def _command(folder: Path) -> str | list[str]:
    """In the form that this system's entry holds it."""
    words = [*own_command(), *kiosk_arguments(folder)]
    if sys.platform == "win32":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return words if sys.platform == "darwin" else " ".join(map(_quoted, words))


def _installed_command() -> object:
    if sys.platform == "win32":
        import winreg

        def value(name: str) -> Any:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, name) as key:
                return winreg.QueryValueEx(key, _NAME)[0]

        with suppress(FileNotFoundError):
            if value(_APPROVED_KEY)[0] % 2:  # Task Manager's mark for "disabled"
                return None
        return value(_RUN_KEY)
    entry = _entry_path().read_bytes()
    if sys.platform == "darwin":
        import plistlib
        from xml.parsers.expat import ExpatError

        with suppress(ExpatError):
            match plistlib.loads(entry):
                case {"ProgramArguments": command} as agent if not agent.get("Disabled"):
                    return command
        return None
    line = re.search(rb"^Exec=(.*)$", entry, re.MULTILINE)
    return os.fsdecode(line[1]) if line and not _SWITCHED_OFF.search(entry) else None


def _entry_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_NAME}.plist"
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return config / "autostart" / f"{_NAME}.desktop"


def _entry(command: str | list[str]) -> bytes:
    if sys.platform == "darwin":
        import plistlib

        agent = {"Label": _NAME, "ProgramArguments": command, "RunAtLoad": True}
        return plistlib.dumps(agent | {"ProcessType": "Interactive"})  # or macOS throttles it
    entry = f"[Desktop Entry]\nType=Application\nName=Games of iCumulus\nExec={command}\n"
    return os.fsencode(entry)


def _quoted(argument: str) -> str:
    """A desktop entry escapes twice: once for the argument, and once for the line."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + escaped.replace("\\", "\\\\").replace("\n", "\\n") + '"'
