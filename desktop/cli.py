"""The command line. Each command imports only what it needs, and only the window loads Qt."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from desktop import __version__
from desktop.games.catalog import KINDS, commands


def main(arguments: Sequence[str] | None = None) -> int:
    # The matrices are tiny, and a pool of threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = _parser().parse_args(arguments)
    try:
        status: int | None = options.run(options)
    except EOFError:
        print("icumulus: the input ended before the game could begin", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status or 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


class _Menu:
    """The commands that the games fill in, one kind after another."""

    kind = ""

    def __init__(self, tasks: argparse._SubParsersAction[_Parser]) -> None:
        self._consoles, self._odds = (
            tasks.add_parser(name, help=job).add_subparsers(required=True, dest="game")
            for name, job in (("console", "play in the terminal"), ("odds", "exact odds, as JSON"))
        )
        self._census = tasks.add_parser("census", help="play all 999,999 seeds; JSON")
        self._census.set_defaults(run=self._run_census)
        self._censuses: dict[tuple[str, ...], Callable[..., object]] = {}

    def console(self, title: str) -> argparse.ArgumentParser:
        return self._consoles.add_parser(self.kind, help=title)

    def odds(self, title: str) -> argparse.ArgumentParser:
        return self._odds.add_parser(self.kind, help=title)

    def census(self, run: Callable[..., object], *options: str) -> argparse.ArgumentParser:
        self._censuses[options] = run
        return self._census

    def _run_census(self, options: argparse.Namespace) -> None:
        given = tuple(name for names in self._censuses for name in names if getattr(options, name))
        if given not in self._censuses:
            ways = (" and ".join(f"--{name}" for name in names) for names in self._censuses)
            self._census.error(f"give either {', or '.join(ways)}")
        self._censuses[given](options)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="icumulus", description="Games of iCumulus. With no command, opens the window."
    )
    parser.set_defaults(run=_window)
    parser.add_argument("--version", action="version", version=f"icumulus {__version__}")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    _add_data_dir(parser, default=None)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--kiosk", action="store_true", help="fill the screen and hold it")
    mode.add_argument("--demo", choices=KINDS, help="let a game play itself")
    mode.add_argument("--self-test", action="store_true", help="check this installation")
    tasks = parser.add_subparsers(metavar="COMMAND")

    menu = _Menu(tasks)
    for menu.kind in KINDS:
        commands(menu.kind)(menu)

    staff = tasks.add_parser("staff", help="staff tasks").add_subparsers(required=True)
    set_pin = staff.add_parser("set-pin", help="set or recover the PIN")
    _add_data_dir(set_pin, default=argparse.SUPPRESS)
    set_pin.set_defaults(run=_set_pin)
    return parser


def _add_data_dir(parser: argparse.ArgumentParser, default: object) -> None:
    where = "where settings, visits and logs are kept"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", default=default, help=where)


def _folder(options: argparse.Namespace) -> Path:
    from desktop.store.folder import default_folder

    return Path(options.data_dir or default_folder()).expanduser().absolute()


def _window(options: argparse.Namespace) -> int:
    from desktop.store.store import Store
    from desktop.system.heartbeat import Heartbeat

    if options.self_test:
        from desktop.selftest.checks import self_test

        return self_test()
    folder, heartbeat = _folder(options), Heartbeat.from_environment()
    store = Store(folder)
    if not heartbeat and not options.demo and (options.kiosk or store.settings.kiosk):
        from desktop.system.supervisor import supervise

        store.close()
        return supervise(folder, ["--kiosk", "--data-dir", str(folder)])
    from desktop.app import run

    return run(store, heartbeat, fullscreen=options.fullscreen, demo=options.demo)


def _set_pin(options: argparse.Namespace) -> int:
    from desktop.staff.commands import set_pin

    return set_pin(_folder(options))
