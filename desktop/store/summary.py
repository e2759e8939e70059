"""Running totals of the visit log, so that summing it up never reads the games themselves."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from desktop.store.rows import Game
from engine.dice.settings import Sides, parse_sides

BUCKET_SECONDS = 30
LAST_BUCKET = 600

type Total = tuple[str, str, int, int, int, float]  # grouping, label, games, won, steps, seconds


class SetupResults(NamedTuple):
    """Of finished games only."""

    kind: str
    sides: Sides | None
    size: int
    finished: int
    won: int
    steps: int  # of all of them together


class Summary(NamedTuple):
    games: int
    finished: int
    seconds: float
    by_day: dict[date, int]
    by_hour: list[int]
    by_duration: dict[int, int]  # by the second at which the bucket starts
    setups: list[SetupResults]  # most played first


def summarise(rows: Iterable[Game]) -> Summary:
    games = list(rows)
    done = [game for game in games if game.finished]
    setups = []
    for (kind, sides, size), count in Counter(
        (g.kind, g.sides, g.size) for g in done
    ).most_common():
        same = [g for g in done if (g.kind, g.sides, g.size) == (kind, sides, size)]
        sums = sum(g.won for g in same), sum(g.steps for g in same)
        setups.append(SetupResults(kind, parse_sides(sides) if sides else None, size, count, *sums))
    buckets = (min(int(g.seconds // BUCKET_SECONDS) * BUCKET_SECONDS, LAST_BUCKET) for g in games)
    return Summary(
        len(games),
        len(done),
        sum(game.seconds for game in games),
        Counter(game.started.date() for game in games),
        [sum(game.started.hour == hour for game in games) for hour in range(24)],
        Counter(buckets),
        setups,
    )
