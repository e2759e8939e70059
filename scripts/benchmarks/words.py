"""The word filter: how many real first names it lets through, and how fast it is."""

import time
from collections.abc import Iterator
from functools import partial
from statistics import median
from timeit import repeat

from desktop.store.settings import Settings
from desktop.words.languages import ENGLISH, load_language
from desktop.words.vocabulary import Vocabulary
from scripts.benchmarks.report import report


def run() -> None:
    vocabulary = Vocabulary(load_language(ENGLISH), Settings())
    steps = list(_milliseconds(vocabulary.warm_up()))
    report("Build the filter for every language, in all", sum(steps), "ms")
    report("Build the filter: its longest step", max(steps), "ms", at_most=20)
    for text in "meet me by the old oak at noon", "qz vlkx wub j rrtyp lmnv ca ed":
        seconds = median(repeat(partial(vocabulary.allows, text), number=1, repeat=200))
        report(f"Check “{text}”", seconds * 1000, "ms", at_most=1)

    names = held_out_names()
    refused = [name for name in names if not vocabulary.allows(name)]
    passing = 100 * (1 - len(refused) / len(names))
    report(f"Real first names that pass, of {len(names):,}", passing, "%", at_least=99.8)
    print(f"Refused ({len(refused)}):", *refused)


def held_out_names() -> list[str]:
    """Jörg Michael's list, as gender-guesser has it. Never correct the word lists from it."""
    from gender_guesser.detector import Detector

    return sorted(Detector().names)


def _milliseconds(steps: Iterator[object]) -> Iterator[float]:
    began = time.thread_time()
    for _ in steps:
        yield (time.thread_time() - began) * 1000
        began = time.thread_time()
