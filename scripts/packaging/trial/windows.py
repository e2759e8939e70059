"""The Windows installer's trial, under Wine."""

import argparse
import json
import os
import shutil
import signal
from pathlib import Path

from desktop import __version__
from scripts.benchmarks.rig import desktop
from scripts.packaging import NAME, TITLE
from scripts.packaging.trial.twin import PIN
from scripts.packaging.trial.visitor import Visitor, expect, wait_for
from scripts.packaging.trial.wine import Wine, throwaway_wine

_SETUP = r"C:\setup.exe"
_FOLDER = rf"C:\Program Files\{TITLE}"
_CONSOLE = rf'"{_FOLDER}\{NAME}-console.exe"'
_MENU_ENTRY = rf"C:\ProgramData\Microsoft\Windows\Start Menu\Programs\{TITLE}.lnk"
_DESKTOP_ICON = rf"C:\users\Public\Desktop\{TITLE}.lnk"
_LISTING = rf"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_AT_LOGIN = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
_SCREEN = 1920, 1080
_REFUSED = 2


class _Trial:
    def __init__(self, wine: Wine, visitor: Visitor) -> None:
        self._wine, self._visitor = wine, visitor
        self._data = wine.file(wine.run("echo %LOCALAPPDATA%")[1]) / NAME

    def run(self) -> None:
        self._install_silently_elsewhere()
        self._install_by_pages()
        self._play_from_the_menu(games=1)
        self._run_the_kiosk()
        self._upgrade()
        self._log_in()
        self._remove()

    def _install_silently_elsewhere(self) -> None:
        wine, folder = self._wine, r"C:\Our exhibits\One"
        expect("a silent install ends well", wine.run(f"{_SETUP} /S /D={folder}")[0], 0)
        expect("it is in the chosen folder", wine.registry(_LISTING, "InstallLocation"), folder)
        wine.file(rf"{folder}\notes.txt").touch()
        wine.run(f"{_SETUP} /S")
        expect("an upgrade stays there", wine.registry(_LISTING, "InstallLocation"), folder)
        wine.run(str(wine.registry(_LISTING, "QuietUninstallString")))
        wait_for("the removal", lambda: not wine.registry(_LISTING, "DisplayName"))
        left = [file.name for file in wine.file(folder).iterdir()]
        expect("a silent removal leaves only others' files", left, ["notes.txt"])

    def _install_by_pages(self) -> None:
        wine = self._wine
        wine.start(_SETUP)
        self._go_through_pages("install", until_listed=True)
        expect("its pages install it", wine.registry(_LISTING, "DisplayVersion"), __version__)
        expect("it has a desktop icon", wine.file(_DESKTOP_ICON).exists())
        said = wine.run(f"{_CONSOLE} --self-test")[1]
        expect("the self-test passes", said if "failed" in said else said[-16:], "self-test passed")
        expect("a PIN is set", wine.run(f"echo {PIN}| {_CONSOLE} staff set-pin")[0], 0)

    def _play_from_the_menu(self, games: int) -> None:
        self._wine.start("start", _MENU_ENTRY)
        self._visitor.play()
        self._visitor.close(self._visitor.exhibit())
        self._wait_until_ended()
        expect("started from the menu, it plays a game and logs it", self._games(), games)

    def _run_the_kiosk(self) -> None:
        wine, visitor = self._wine, self._visitor
        wine.start(rf"{_FOLDER}\{NAME}.exe", "--kiosk")
        window = visitor.exhibit()
        expect("the kiosk fills the screen", visitor.size(window), _SCREEN)
        visitor.press("alt+F4")
        visitor.close(window)
        expect("it cannot be closed", visitor.exhibit(), window)
        expect("the installer will not touch it", wine.run(f"{_SETUP} /S")[0], _REFUSED)
        visitor.as_staff("Start the kiosk at login")
        visitor.take_picture("staff")
        expect("staff set it to start at login", "--kiosk" in str(wine.registry(_AT_LOGIN, NAME)))
        self._kill_the_window()
        visitor.as_staff("Leave the kiosk")
        self._wait_until_ended()
        expect("staff can leave it", visitor.windows(), {})

    def _kill_the_window(self) -> None:
        visitor = self._visitor
        first = visitor.process(visitor.exhibit())
        os.kill(first, signal.SIGKILL)
        wait_for("the window to go", lambda: not visitor.windows())
        window = visitor.exhibit()
        expect("a killed window returns", visitor.process(window) != first)
        expect("it fills the screen again", visitor.size(window), _SCREEN)

    def _upgrade(self) -> None:
        stale = self._wine.file(rf"{_FOLDER}\_internal\earlier.dll")
        stale.touch()
        before = self._data_files()
        expect("an upgrade ends well", self._wine.run(f"{_SETUP} /S")[0], 0)
        expect("it leaves no earlier library", not stale.exists())
        expect("there is data to keep", self._data / "pin.json" in before)
        expect("it leaves the data as it was", self._data_files() == before)
        self._play_from_the_menu(games=2)

    def _log_in(self) -> None:
        self._wine.start("wineboot")  # runs what Windows runs at login
        expect("the kiosk starts at login", self._visitor.size(self._visitor.exhibit()), _SCREEN)
        self._visitor.take_picture("login")
        # As Windows does: it asks each window, and if none refuses it ends every process.
        status = self._wine.start("wineboot", "--end-session", "--kill").wait()
        expect("it does not stand in the way of logging out", status, 0)
        self._wait_until_ended()

    def _remove(self) -> None:
        wine, before = self._wine, self._data_files()
        wine.start(str(wine.registry(_LISTING, "UninstallString")).strip('"'))
        self._go_through_pages("remove", until_listed=False)
        left = [path for path in (_FOLDER, _MENU_ENTRY, _DESKTOP_ICON) if wine.file(path).exists()]
        expect("its pages remove every file", left, [])
        expect("it is no longer listed", wine.registry(_LISTING, "DisplayName"), None)
        expect("it no longer starts at login", wine.registry(_AT_LOGIN, NAME), None)
        expect("the data folder stays", self._data_files() == before)

    def _go_through_pages(self, job: str, *, until_listed: bool) -> None:
        visitor = self._visitor

        def turn_page() -> bool:
            visitor.rest()
            if not visitor.windows():
                return bool(self._wine.registry(_LISTING, "DisplayName")) == until_listed
            visitor.take_picture(job)
            visitor.press("Return")
            return False

        wait_for("the last page", turn_page)

    def _wait_until_ended(self) -> None:
        wait_for("the app to end", lambda: not self._wine.is_running(f"{NAME}.exe"))

    def _games(self) -> int:
        return int(json.loads(self._wine.run(f"{_CONSOLE} staff report")[1])["finished"])

    def _data_files(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in self._data.rglob("*") if file.is_file()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/packaging/test-installer", description=__doc__)
    parser.add_argument("installer", type=Path)
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="where to keep screenshots")
    options = parser.parse_args()
    with desktop() as screen, throwaway_wine(screen["DISPLAY"]) as wine:
        shutil.copy(options.installer, wine.file(_SETUP))
        _Trial(wine, Visitor(screen, options.pictures)).run()
    print("The installer passed.")


main()
