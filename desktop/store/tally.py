"""What visitors did in a period, summed up from the logs' running totals."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import accumulate
from typing import NamedTuple

import msgspec

from desktop.store.logs import LogError, Logs
from desktop.store.settings import Setup


class Period(NamedTuple):
    """Both days are included."""

    first: date
    last: date

    @property
    def label(self) -> str:
        return f"{self.first}-to-{self.last}"


class Results(NamedTuple):
    """Of finished games, without hints, that were neither staff's nor replays."""

    setup: Setup
    variant: str
    games: int
    wins: int
    steps: int  # of all of them together


class Tally(msgspec.Struct, frozen=True):
    """Staff's games are in `left_out` alone. Replays are there too, and in all but the results."""

    period: Period
    visits_by_day: dict[date, int] = {}
    visits_by_hour: dict[int, int] = {}
    visits_by_pc: dict[str, int] = {}
    visits_by_seconds: dict[int, int] = {}
    visits_by_language: dict[str, int] = {}
    visits_by_access: dict[str, int] = {}
    visits_by_activity: dict[str, int] = {}
    seconds_by_activity: dict[str, int] = {}
    games_by_day: dict[date, int] = {}
    games_by_hour: dict[int, int] = {}
    games_by_pc: dict[str, int] = {}
    games_by_seconds: dict[int, int] = {}
    games_by_kind: dict[str, int] = {}
    finished_by_kind: dict[str, int] = {}
    fair_games: dict[str, int] = {}  # by kind/sides/size/variant, as are the next two
    fair_wins: dict[str, int] = {}
    fair_steps: dict[str, int] = {}
    left_out: dict[str, int] = {}  # "staff", "replay", and "unreadable" rows of any date

    @property
    def visits(self) -> int:
        return sum(self.visits_by_day.values())

    @property
    def games(self) -> int:
        return sum(self.games_by_kind.values())

    @property
    def finished(self) -> int:
        return sum(self.finished_by_kind.values())

    @property
    def pcs(self) -> list[str]:
        return sorted(filter(None, self.visits_by_pc.keys() | self.games_by_pc.keys()))

    def results(self) -> Iterator[Results]:
        """The most played first."""
        for label, games in Counter(self.fair_games).most_common():
            kind, dice, size, variant, *_ = f"{label}///".split("/")  # it may be damaged
            if setup := Setup.stored(kind, dice, size):
                wins, steps = self.fair_wins.get(label, 0), self.fair_steps.get(label, 0)
                yield Results(setup, variant, games, wins, steps)


def tally(logs: Logs, first: date | None, last: date, opening: date | None = None) -> Tally:
    """With no first day, from the earliest that is logged. Never from before the opening."""
    start = max(first or date.min, opening or date.min)
    sums = {
        topic: {label: round(amount) for label, amount in amounts.items() if round(amount) > 0}
        for topic, amounts in logs.sums(start, last).items()
    }
    try:
        found = msgspec.convert(
            {**sums, "period": (start, last)}, Tally, strict=False, str_keys=True
        )
    except msgspec.ValidationError as error:
        logs.met_damage = True
        raise LogError(None, "their totals are damaged") from error
    if start == date.min:
        start = min((*found.visits_by_day, *found.games_by_day), default=last)
    elif start > last:  # the whole period is before the opening
        start = first or last
    return msgspec.structs.replace(found, period=Period(start, last))


def median(counts: Mapping[int, int]) -> float | None:
    """Of values that are given with how often each occurs."""
    total, values = sum(counts.values()), sorted(counts)
    if not total:
        return None
    passed = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    low, high = (
        next(value for value, so_far in passed if so_far > place)
        for place in ((total - 1) // 2, total // 2)
    )
    return low if low == high else (low + high) / 2
