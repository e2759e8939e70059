"""What the commands share: their menu, lines from stdin, and JSON on stdout.

A command need not guard its streams or catch what it cannot mend: see `failure`.
"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper

from desktop.system.arguments import add_data_dir
from desktop.system.failure import Failure
from desktop.words.causes import CAUSES
from engine.errors import InputError
from engine.fields import SEEDS
from engine.progress import Progress

LONGEST_LINE = 1000
_LONGEST_ECHO = 80

type Run = Callable[[Namespace], int | None]
"""A command. It takes the parsed options, and returns the exit status, or None for 0."""

type Commands = Callable[[Menu], None]


class Menu:
    """Where the games and the staff put their commands. A parser's `run` default is a `Run`."""

    def __init__(self, parser: ArgumentParser) -> None:
        self.kind = ""  # of the game that is adding its commands
        add = parser.add_subparsers(metavar="COMMAND").add_parser
        console = add("console", help="play in the terminal")
        odds = add("odds", help="exact odds, as JSON")
        self._census = add("census", help="play all 999,999 seeds; JSON")
        staff = add("staff", help="staff tasks")
        self._consoles = console.add_subparsers(required=True, dest="game")
        self._odds = odds.add_subparsers(required=True, dest="game")
        self._staff = staff.add_subparsers(required=True)
        self._census.set_defaults(run=self._run_census)
        self._censuses: dict[tuple[str, ...], Run] = {}

    def console(self, title: str) -> ArgumentParser:
        """A new `icumulus console KIND`."""
        return self._consoles.add_parser(self.kind, help=title)

    def odds(self, title: str) -> ArgumentParser:
        """A new `icumulus odds KIND`."""
        return self._odds.add_parser(self.kind, help=title)

    def census(self, run: Run, *options: str) -> ArgumentParser:
        """The shared `icumulus census`, which calls `run` when given just these options."""
        self._censuses[options] = run
        return self._census

    def staff(self, name: str, job: str, run: Run) -> ArgumentParser:
        """A new `icumulus staff NAME`. `data_folder(options)` is the folder to work on."""
        parser = self._staff.add_parser(name, help=job, description=job)
        add_data_dir(parser)
        parser.set_defaults(run=run)
        return parser

    def _run_census(self, options: Namespace) -> int | None:
        given = tuple(name for names in self._censuses for name in names if getattr(options, name))
        if given not in self._censuses:
            ways = (" and ".join(f"--{name}" for name in names) for names in self._censuses)
            self._census.error(f"give either {', or '.join(ways)}")
        return self._censuses[given](options)


def checked[T](parse: Callable[[str], T]) -> Callable[[str], T]:
    """A parser as an option's type."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(CAUSES[error.reason]) from None

    return convert


def prepare_streams() -> None:
    """Before any command: it has somewhere to print, and reads and writes UTF-8."""
    if sys.stdout is None:
        raise Failure("there is no standard output")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)


def input_lines() -> Iterator[str]:
    """The lines of stdin, without their ends. One that is too long is never read whole."""
    if sys.stdin is None:
        raise Failure("there is no standard input")
    while line := sys.stdin.readline(LONGEST_LINE + 1):
        line = line.removesuffix("\n")
        if len(line) > LONGEST_LINE:
            raise Failure(f"a line of input is longer than {LONGEST_LINE:,} characters")
        yield line


def ask[T](prompt: str, parse: Callable[[str], T]) -> T:
    """Asks until `parse` takes the answer."""
    while True:
        print(prompt, end="", flush=True)
        try:
            answer = next(input_lines(), None)
            if answer is None:
                raise Failure("the input ended before the game did")
        except Failure:
            print()  # ends the prompt's line
            raise
        if not sys.stdin.isatty():  # a terminal would have shown the answer
            print("".join(filter(str.isprintable, answer.strip()[:_LONGEST_ECHO])))
        try:
            return parse(answer)
        except InputError as error:
            print(CAUSES[error.reason])


def print_figures(**figures: object) -> None:
    """JSON with a figure a line, so that long lists do not bury the others."""
    import json

    lines = (
        f'  "{name}": {json.dumps(figure, default=lambda array: array.tolist())}'
        for name, figure in figures.items()
    )
    print("{", ",\n".join(lines), "}", sep="\n")


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from tqdm import tqdm

    with tqdm(total=len(SEEDS), unit=" games", unit_scale=True, leave=False) as bar:

        def show(done: int, _total: int) -> None:
            bar.update(done - bar.n)

        yield show
