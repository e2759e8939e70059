"""`icumulus staff ...`. Every command loads this file, so each imports its own needs."""

import sys
from argparse import ArgumentTypeError, Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from desktop.staff.pack_commands import add_pack_commands
from desktop.staff.word_commands import add_word_commands
from desktop.system.arguments import data_folder, folder_option
from desktop.system.failure import Failure
from desktop.system.terminal import Menu, input_lines

if TYPE_CHECKING:
    from datetime import date


def add_commands(menu: Menu) -> None:
    menu.staff("set-pin", "set or recover the PIN", _set_pin)
    add_word_commands(menu)
    add_pack_commands(menu)
    report = menu.staff("report", "sum up the visits, as JSON", _report)
    for option, name in ("--from", "first"), ("--to", "last"):
        about = f"the {name} day to include, as in 2027-01-31"
        report.add_argument(option, dest=name, type=_date, metavar="DATE", help=about)
    about = "another PC's data folder, or a stick with copies; may be repeated"
    report.add_argument(
        "--also", type=folder_option, action="append", default=[], metavar="FOLDER", help=about
    )
    about = "write the PDF, the tables and the charts here"
    report.add_argument("--into", type=folder_option, metavar="DIR", help=about)
    report.set_defaults(refuse=report.error)


def _report(options: Namespace) -> None:
    from desktop.staff.report.command import report

    report(options)


def _date(text: str) -> date:
    """Year first, since 01/02/2027 is two different days to different people."""
    from datetime import date

    try:
        year, month, day = text.strip().replace("/", "-").replace(".", "-").split("-")
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    except ValueError, OverflowError:
        pass
    raise ArgumentTypeError("give a real date with the year first, as in 2027-01-31")


def _set_pin(options: Namespace) -> None:
    from desktop.store.store import Problem, Store

    causes = {
        Problem.NEWER_VERSION: "the store there is from a newer version",
        Problem.DISK_FULL: "the disk is full",
    }
    folder, pin = data_folder(options), _ask_twice()
    with closing(Store(folder)) as store:
        if not store.pin.set(pin):
            found = (cause for problem, cause in causes.items() if problem in store.problems)
            cause = next(found, "the store there cannot be written")
            raise Failure(f"could not store the PIN in {folder}: {cause}")
    print(f"The staff PIN is set. It is kept in {folder}")


def _ask_twice() -> str:
    from desktop.store.pin import parse_pin

    try:
        pin = parse_pin(_ask("New PIN: "))
    except ValueError as error:
        raise Failure(str(error)) from None
    again = _ask("The same again: ").strip()
    # A script need not repeat itself.
    if again != pin and (again or sys.stdin.isatty()):
        raise Failure("the two PINs differ")
    return pin


def _ask(prompt: str) -> str:
    from getpass import getpass

    if not (sys.stdin and sys.stdin.isatty()):
        return next(input_lines(), "")
    try:
        return getpass(prompt)
    except EOFError:
        return ""
