"""Each terminal command of the built app, as a whole process, on small and large inputs."""

import subprocess
from functools import partial
from itertools import islice, permutations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from scripts.benchmarks.report import report
from scripts.benchmarks.rig import built_app

_COMMANDS = (  # and the lines on stdin
    ("--version", ""),
    ("console dice", "Scooby 86578 3x3x3 tacocat dogZ"),
    ("console dice", "Ada 740051 3x3x3 rainbow sky"),
    ("console rooms --seed 86578", "10"),
    ("console rooms --seed 707856", "9999"),
    ("odds dice --sides 3x3x3 --letters 7", ""),
    ("odds dice --sides 11x11x11 --letters 7", ""),
    ("odds rooms --rooms 10", ""),
    ("odds rooms --rooms 9999", ""),
    ("census --sides 3x3x3 --letters 7", ""),
    ("census --sides 5x7x2 --letters 1", ""),
    ("census --rooms 10", ""),
    ("census --rooms 9999", ""),
    ("odds bullseye --sides 6x6x6 --letters 3", ""),
    ("odds bullseye --sides 9x10x11 --letters 5", ""),
    ("odds treasure --stages 3", ""),
    ("odds treasure --stages 10", ""),
    ("staff set-pin --data-dir data", "2468"),
    ("staff report --data-dir data", ""),
    ("staff report --data-dir data --into report", ""),
    ("staff check-words --data-dir data", "horse"),
    ("staff check-words --data-dir data", " ".join(map("".join, permutations("stomaly")))),
    ("staff import-words blocked words.txt --data-dir data", ""),
    ("staff export-language pl --data-dir data", ""),
    ("staff import-language language-pl.xlsx --data-dir data", ""),
)


def run() -> None:
    with TemporaryDirectory() as folder:
        words = islice(permutations("bcdfghjk"), 5000)
        Path(folder, "words.txt").write_text("\n".join(map("".join, words)))
        start = partial(subprocess.run, cwd=folder, text=True, capture_output=True, check=True)
        for command, answers in _COMMANDS:
            lines = "".join(f"{answer}\n" for answer in answers.split())
            once = partial(start, [built_app(), *command.split()], input=lines)
            seconds = median(repeat(once, number=1, repeat=5))
            report(f"{command}  {answers[:32]}", 1000 * seconds, "ms")
