# PyInstaller's recipe for the one-folder app, on every system. Run it with scripts/build.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules
from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

from desktop import __version__
from desktop.system.notices import BUNDLED
from scripts.packaging import NAME, ROOT, TITLE, contents, licences, shiboken, windows
from scripts.packaging.hooks import runtime_hooks
from scripts.packaging.icons import write_icon

work = Path(workpath)

# Plugins are chosen before the analysis, so that the libraries of the others are never collected.
all_plugins = qt.collect_plugins
qt.collect_plugins = lambda kind: [p for p in all_plugins(kind) if contents.is_wanted_plugin(p[0])]
qt.collect_extra_binaries = list  # OpenGL in software, on Windows

app = Analysis(
    [str(ROOT / "desktop" / "__main__.py")],
    datas=[*contents.data_files(), *shiboken.compiled_support(work / "shiboken")],
    # miniaudio needs the first, and the app imports some of its own parts by name.
    hiddenimports=["_cffi_backend", *collect_submodules("desktop")],
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=list(runtime_hooks()),
    optimize=2,
)
scripts = [entry for entry in app.scripts if not entry[0].startswith("pyi_rth_")]
datas = [entry for entry in app.datas if contents.is_wanted_data(entry)]
if sys.platform == "linux":
    app.exclude_system_libraries(contents.CARRIED_LIBRARIES)
binaries = app.binaries

sources = [
    Path(source)
    for name, source, kind in (*scripts, *app.pure, *binaries, *datas)
    if kind != "SYMLINK" and source != "-" and not Path(source).is_relative_to(work)
]
for notice in licences.write(licences.gather(sources), work / BUNDLED):
    datas.append((f"{BUNDLED}/{notice.name}", str(notice), "DATA"))

options, consoles = {}, {NAME: False}
if sys.platform == "linux":
    binaries = [contents.stripped(entry, work / "stripped") for entry in binaries]
elif sys.platform == "win32":
    options["icon"] = str(write_icon(work / "icon.ico", 256))
    options["version"] = str(windows.write_version(work / "version.txt"))
    consoles[f"{NAME}-console"] = True  # a windowed program has no terminal there

modules = PYZ(app.pure)
programs = [
    EXE(modules, scripts, exclude_binaries=True, name=name, console=console, **options)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, datas, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(write_icon(work / "icon.icns", 512)),
        bundle_identifier=f"org.{NAME}.games",
        version=__version__,
        info_plist={"LSMinimumSystemVersion": "14.0"},
    )
