"""A portable archive and a Debian package."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from desktop import __version__
from desktop.system.notices import BUNDLED
from desktop.ui.assets import art_file
from scripts.packaging import HERE, NAME, TITLE
from scripts.packaging.debian_docs import MAINTAINER, write_docs
from scripts.packaging.icons import write_icon

_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {libraries}, xkb-data
Recommends: fonts-noto-cjk, libpulse0 | libasound2
Section: education
Priority: optional
Description: museum exhibit of games about chance and choice
 {title} is played with a mouse or a touch screen. It has dice
 games, monster rooms, a cipher workshop and exact odds, and for staff a kiosk
 mode and a report of visits.
"""


def packages(dist: Path, stem: str, work: Path) -> Iterator[Path]:
    archive = dist / f"{stem}.tar.xz"
    packing = ["--use-compress-program=xz -T0", "--owner=0", "--group=0", "--mode=a+rX,go-w"]
    _run("tar", "--create", *packing, "--file", archive, NAME, cwd=dist)
    yield archive
    if shutil.which("dpkg-deb"):
        yield _deb(dist / NAME, dist / f"{stem}.deb", work)


def _deb(app: Path, package: Path, work: Path) -> Path:
    root = work / "debian" / NAME  # where dpkg-shlibdeps expects a package's files
    home, share = root / "opt" / NAME, root / "usr/share"
    icons = share / "icons/hicolor"
    shutil.copytree(app, home, symlinks=True)
    _placed(root / "usr/bin" / NAME).symlink_to(f"/opt/{NAME}/{NAME}")
    write_docs(share / "doc" / NAME, home / "_internal" / BUNDLED)
    shutil.copy(HERE / f"{NAME}.desktop", _placed(share / "applications" / f"{NAME}.desktop"))
    shutil.copy(art_file("icon"), _placed(icons / "scalable/apps" / f"{NAME}.svg"))
    for size in 48, 256:
        write_icon(icons / f"{size}x{size}/apps/{NAME}.png", size)
    control = _placed(root / "DEBIAN/control")
    fields = _CONTROL.format(
        name=NAME,
        title=TITLE,
        maintainer=MAINTAINER,
        version=__version__,
        architecture=_run("dpkg", "--print-architecture", cwd=work),
        kilobytes=_run("du", "-sk", root, cwd=work).split()[0],
        libraries=_system_libraries(home, work),
    )
    control.write_text(fields, encoding="utf-8")
    sums = _run("find", "opt", "usr", "-type", "f", "-exec", "md5sum", "{}", "+", cwd=root)
    control.with_name("md5sums").write_text(f"{sums}\n", encoding="utf-8")  # for dpkg --verify
    _run("chmod", "-R", "a+rX,go-w", root, cwd=work)
    _run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package, cwd=work)
    return package


def _system_libraries(home: Path, work: Path) -> str:
    """The packages, with versions, that hold what the app links to and does not carry."""
    (work / "debian/control").touch()
    binaries = [home / NAME, *(file for file in home.rglob("*.so*") if not file.is_symlink())]
    options = ["-O", "--warnings=0", "--ignore-missing-info", f"-l{home / '_internal'}"]
    return _run("dpkg-shlibdeps", *options, *binaries, cwd=work).removeprefix("shlibs:Depends=")


def _placed(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _run(*command: str | Path, cwd: Path) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
