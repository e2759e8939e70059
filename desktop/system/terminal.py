"""What the games' commands share: options, questions on stdin, and JSON on stdout."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import Protocol, cast

from desktop.words.causes import CAUSES
from engine.errors import InputError
from engine.fields import SEEDS
from engine.progress import Progress


class Menu(Protocol):
    """Where a game puts its commands. Each parser's `run` default takes the parsed options."""

    def console(self, title: str) -> ArgumentParser:
        """A new `icumulus console KIND`."""

    def odds(self, title: str) -> ArgumentParser:
        """A new `icumulus odds KIND`."""

    def census(self, run: Callable[..., object], *options: str) -> ArgumentParser:
        """The shared `icumulus census`, which calls `run` when given just these options."""


type Commands = Callable[[Menu], None]


def checked[T](parse: Callable[[str], T]) -> Callable[[str], T]:
    """A parser as an option's type."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(CAUSES[error.reason]) from None

    return convert


def use_utf8() -> None:
    cast(TextIOWrapper, sys.stdin).reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")


def ask[T](prompt: str, parse: Callable[[str], T]) -> T:
    while True:
        print(prompt, end="", flush=True)
        answer = sys.stdin.readline()
        if not answer:
            print()
            raise EOFError
        if not sys.stdin.isatty():  # a terminal would have shown the answer
            print("".join(filter(str.isprintable, answer.strip()[:80])))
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
