"""The command line. Each command imports only what it needs, and only the window loads Qt."""

import os
from argparse import Namespace
from collections.abc import Sequence

from desktop import __version__
from desktop.games import catalog
from desktop.system.arguments import Parser, add_data_dir, data_folder
from desktop.system.failure import Failure, exit_status


def main(arguments: Sequence[str] | None = None) -> int:
    # The matrices are tiny, and a pool of threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return exit_status(lambda: _run(arguments))


def _run(arguments: Sequence[str] | None) -> int | None:
    """The window's options are tried alone first, so that it waits for no command to load."""
    options, others = _window_parser(add_help=False).parse_known_args(arguments)
    return _command(full_parser().parse_args(arguments)) if others else _window(options)


def _window_parser(*, add_help: bool) -> Parser:
    summary = "Games of iCumulus. With no command, opens the window."
    parser = Parser(prog="icumulus", description=summary, add_help=add_help)
    parser.set_defaults(run=_window)
    parser.add_argument("--version", action="version", version=f"icumulus {__version__}")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    add_data_dir(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--kiosk", action="store_true", help="fill the screen and hold it")
    mode.add_argument("--demo", choices=catalog.KINDS, help="let a game play itself")
    mode.add_argument("--self-test", action="store_true", help="check this installation")
    return parser


def full_parser() -> Parser:
    from desktop.staff import commands as staff
    from desktop.system.terminal import Menu

    parser = _window_parser(add_help=True)
    menu = Menu(parser)
    for kind in catalog.KINDS:
        menu.kind = kind
        catalog.commands(kind)(menu)
    staff.add_commands(menu)
    return parser


def _command(options: Namespace) -> int | None:
    from desktop.system.terminal import prepare_streams

    prepare_streams()
    status: int | None = options.run(options)
    return status


def _window(options: Namespace) -> int:
    from desktop.store.store import Store
    from desktop.system.display import NO_DISPLAY, qt_on_display
    from desktop.system.heartbeat import Heartbeat

    if options.self_test:
        from desktop.selftest.checks import self_test

        with qt_on_display():
            return self_test()
    folder, heartbeat = data_folder(options), Heartbeat.from_environment()
    store = Store(folder)
    if not heartbeat and not options.demo and (options.kiosk or store.settings.kiosk):
        from desktop.system.supervisor import supervise

        store.close()
        supervise(folder)
        return 0
    with qt_on_display() as found:
        if not found:
            store.close()
            raise Failure(NO_DISPLAY)
        try:
            from desktop.app import run

            return run(store, heartbeat, fullscreen=options.fullscreen, demo=options.demo)
        except Exception as error:
            from desktop.system.logs import log_exception

            log_exception(folder, error)
            raise
