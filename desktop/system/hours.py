"""Opening hours, by the PC's own clock and time zone."""

from collections.abc import Sequence
from datetime import datetime

from desktop.store.settings import DAY_MINUTES

type Span = tuple[int, int]
"""Opens and closes, in minutes from midnight. Closing before opening means on the next day."""

ALL_DAY: Span = 0, DAY_MINUTES
CLOSED: Span = 0, 0


def is_open(week: Sequence[Span], now: datetime) -> bool:
    """The week starts on Monday."""
    minute = 60 * now.hour + now.minute
    opens, closes = week[now.weekday()]
    opened_yesterday, closed_yesterday = week[now.weekday() - 1]
    if minute < closed_yesterday < opened_yesterday:
        return True
    return opens <= minute and (minute < closes or closes < opens)
