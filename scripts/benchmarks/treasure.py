"""Treasure Run's solver beside a plain one, written from the rules alone: the tests use it too."""

from functools import cache
from timeit import repeat

from engine.treasure.settings import QUICK_STAGES, STAGE_COUNTS
from engine.treasure.solver import MeanGold
from scripts.benchmarks.report import report


def plain_mean_gold(stages: int) -> float:
    """Recursion that remembers each position that it reaches."""
    chances = [1 / 10] + [4 / 10 / 6] * 6 + [5 / 10 / 21] * 21

    @cache
    def value(left: int, hp: int, xp: int, gold: int) -> float:
        if hp <= 0:
            return 0
        if left == 0:
            return gold
        rooms = [value(left - 1, hp + points, xp, gold) for points in (0, *range(5, 11))]
        rooms += [
            value(left - 1, hp - max(0, blow - xp), xp + (blow % 3 == 0), gold + blow)
            for blow in range(10, 31)
        ]
        otherwise = max(gold, sum(p * room for p, room in zip(chances, rooms, strict=True)))
        return sum(p * max(room, otherwise) for p, room in zip(chances, rooms, strict=True))

    return value(stages, 50, 0, 0)


def run() -> None:
    for stages, budget in (QUICK_STAGES, 50), (STAGE_COUNTS[-1], 1000):
        _compare(stages, budget)


def _compare(stages: int, budget_ms: float) -> None:
    ours = 1000 * min(repeat(lambda: MeanGold(stages), number=1, repeat=5))
    plain = 1000 * min(repeat(lambda: plain_mean_gold(stages), number=1, repeat=2))
    what = f"Treasure Run solved, {stages} stages"
    report(what, ours, "ms", at_most=budget_ms)
    report(f"{what}: plain Python", plain, "ms")
    report(f"{what}: speed-up", plain / ours, "×", at_least=100)
