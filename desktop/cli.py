"""The command line. Each command imports only what it needs, and only the window loads Qt."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from desktop import __version__
from desktop.system.failure import Failure, exit_status

if TYPE_CHECKING:
    from argparse import ArgumentParser


def main(arguments: Sequence[str] | None = None) -> int:
    # The matrices are tiny, and a pool of threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return exit_status(lambda: _run(sys.argv[1:] if arguments is None else list(arguments)))


def _run(arguments: list[str]) -> int | None:
    if arguments in ([], ["--fullscreen"]):  # as from an icon: the window waits for no parser
        from desktop.store.folder import default_folder

        return _window(default_folder(), fullscreen=bool(arguments))

    from desktop.system.arguments import data_folder
    from desktop.system.terminal import prepare_streams

    options = full_parser().parse_args(arguments)
    if "run" in options:
        prepare_streams()
        status: int | None = options.run(options)
        return status
    if options.self_test:
        return _self_test()
    return _window(data_folder(options), options.fullscreen, options.kiosk, options.demo)


def full_parser() -> ArgumentParser:
    from desktop.games import catalog
    from desktop.staff import commands as staff
    from desktop.system.arguments import Parser, add_data_dir
    from desktop.system.terminal import Menu

    summary = "Games of iCumulus. With no command, opens the window."
    parser = Parser(prog="icumulus", description=summary)
    parser.add_argument("--version", action="version", version=f"icumulus {__version__}")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    add_data_dir(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--kiosk", action="store_true", help="fill the screen and hold it")
    mode.add_argument("--demo", choices=catalog.KINDS, help="let a game play itself")
    mode.add_argument("--self-test", action="store_true", help="check this installation")

    menu = Menu(parser)
    for kind in catalog.KINDS:
        menu.kind = kind
        catalog.commands(kind)(menu)
    staff.add_commands(menu)
    return parser


def _self_test() -> int:
    from desktop.system.display import NO_DISPLAY, qt_on_display

    with qt_on_display() as found:
        if not found:
            raise Failure(NO_DISPLAY)
        from desktop.selftest.checks import self_test

        return self_test()


def _window(folder: Path, fullscreen: bool, kiosk: bool = False, demo: str | None = None) -> int:
    gc.disable()  # imports make little garbage, and the window runs the collector itself
    from desktop.system.heartbeat import Heartbeat
    from desktop.system.preload import preload_qt

    heartbeat = Heartbeat.from_environment()
    if heartbeat or not kiosk:
        preload_qt()
    from desktop.store.store import Store
    from desktop.system.display import NO_DISPLAY, qt_on_display

    store = Store(folder)
    if not heartbeat and not demo and (kiosk or store.settings.kiosk):
        from desktop.system.supervisor import supervise

        store.close()
        gc.enable()
        supervise(folder)
        return 0
    with qt_on_display() as found:
        if not found:
            store.close()
            raise Failure(NO_DISPLAY)
        try:
            from desktop.app import run

            return run(store, heartbeat, fullscreen=fullscreen, demo=demo)
        except Exception as error:
            from desktop.system.logs import log_exception

            log_exception(folder, error)
            raise
