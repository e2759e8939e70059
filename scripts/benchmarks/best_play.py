"""Bullseye's solver beside a plain value iteration, which is written from the rules alone."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product
from statistics import fmean
from timeit import repeat

from engine.bullseye.settings import QUICK_LETTERS, QUICK_SIDES
from engine.bullseye.solver import solve
from engine.dice.settings import Sides, format_sides
from scripts.benchmarks.report import report

type Pair = tuple[int, int]

# Unlike dice share fewer throws, so the last is the slowest.
_LARGEST: tuple[Sides, ...] = (11, 11, 11), (9, 10, 11)


def value_iteration(sides: Sides, letters: int, within: float = 1e-10) -> dict[Pair, float]:
    """The leader's chance of winning, by the letters of leader and follower. Tests use it too."""
    throws = list(product(*(range(1, count + 1) for count in sides)))
    targets = Counter(map(sum, throws))
    # A hand has 0 in place of each die that is thrown again.
    hands = {throw: list(product(*((face, 0) for face in throw))) for throw in throws}
    sums: dict[tuple[int, ...], list[int]] = {}
    for throw in throws:
        for hand in hands[throw]:
            sums.setdefault(hand, []).append(sum(throw))

    def turn(worth: dict[int, float], best: Callable[[list[float]], float]) -> float:
        of_hand = {hand: fmean([worth[total] for total in ends]) for hand, ends in sums.items()}
        return fmean([best([of_hand[hand] for hand in hands[throw]]) for throw in throws])

    def settle(held: Pair, first: int, second: int) -> float:
        leader = max(0, held[0] + (first > second) - (first == 0))
        follower = max(0, held[1] + (second > first) - (second == 0))
        if letters in (leader, follower):
            return float(follower == letters)
        return 1 - values[follower, leader]

    def play_round(held: Pair, target: int) -> float:
        misses = {total: abs(total - target) for total in targets}
        after_leader = {
            first: turn({total: settle(held, first, misses[total]) for total in targets}, min)
            for first in set(misses.values())
        }
        return turn({total: after_leader[misses[total]] for total in targets}, max)

    values = {(leader, follower): 0.5 for leader in range(letters) for follower in range(letters)}
    while True:
        improved = {
            held: fmean([play_round(held, target) for target in targets], list(targets.values()))
            for held in values
        }
        if all(abs(improved[held] - values[held]) < within for held in values):
            return improved
        values = improved


def run() -> None:
    quick = f"Bullseye, {format_sides(QUICK_SIDES)}, {QUICK_LETTERS} letters"
    ours = _milliseconds(partial(solve, QUICK_SIDES, QUICK_LETTERS), 5)
    plain = _milliseconds(partial(value_iteration, QUICK_SIDES, QUICK_LETTERS), 1)
    report(quick, ours, "ms", at_most=50)
    report(f"{quick}: plain value iteration", plain, "ms")
    report(f"{quick}: speed-up", plain / ours, "×", at_least=100)
    for sides in _LARGEST:
        taken = _milliseconds(partial(solve, sides, 5), 3)
        report(f"Bullseye, {format_sides(sides)}, 5 letters", taken, "ms", at_most=1000)


def _milliseconds(work: Callable[[], object], runs: int) -> float:
    """The slowest run."""
    return max(repeat(work, number=1, repeat=runs)) * 1000
