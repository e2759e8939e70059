import argparse
import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from desktop import __version__
from scripts.packaging import NAME, ROOT

_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/build", description="Builds the app, and this system's packages."
    )
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--app-only", action="store_true", help="skip the packages")
    only.add_argument(
        "--windows-installer", action="store_true", help="pack an app that was built under Wine"
    )
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR")
    options = parser.parse_args()
    dist = options.into.absolute()
    with TemporaryDirectory() as work:
        if options.windows_installer:
            _pack(dist, "windows", "amd64", Path(work))
            return
        _build_app(dist, Path(work))
        if not options.app_only:
            _pack(dist, _SYSTEMS[sys.platform], platform.machine().lower(), Path(work))


def _build_app(dist: Path, work: Path) -> None:
    # Modules that need no unpacking load sooner, and make a smaller download.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    folders = ["--distpath", str(dist), "--workpath", str(work)]
    subprocess.run([*pyinstaller, *folders, "build.spec"], cwd=ROOT, check=True)
    print(dist / NAME, flush=True)


def _pack(dist: Path, system: str, machine: str, work: Path) -> None:
    stem = f"{NAME}-{__version__}-{system}-{machine}"
    for package in import_module(f"scripts.packaging.{system}").packages(dist, stem, work):
        print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)", flush=True)


main()
