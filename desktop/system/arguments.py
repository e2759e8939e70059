"""What the window's options and every command's have in common."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any, NoReturn

from desktop.system.failure import Failure, complain

_BAD_USAGE = 2


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {message}")
        self.exit(_BAD_USAGE)

    def _print_message(self, message: str, file: Any = None) -> None:
        """Prints the help or the version. The base class would hide that it could not."""
        if file is None:
            raise Failure("there is no standard output")
        file.write(message)


def add_data_dir(parser: ArgumentParser) -> None:
    """It has no default, so that it can come before a command or after it."""
    where = "where settings, visits and logs are kept"
    parser.add_argument(
        "--data-dir", type=folder_option, metavar="DIR", default=SUPPRESS, help=where
    )


def data_folder(options: Namespace) -> Path:
    from desktop.store.folder import default_folder

    folder: Path = options.data_dir if "data_dir" in options else default_folder()
    return folder.absolute()


def folder_option(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the folder's name is empty")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ArgumentTypeError(f"there is no home folder for {Path(text).parts[0]}") from None
