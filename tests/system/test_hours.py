from datetime import datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.store.settings import DAY_MINUTES
from desktop.system.hours import ALL_DAY, CLOSED, is_open

MONDAY = datetime(2027, 1, 4)
WEEK_MINUTES = 7 * DAY_MINUTES

times = st.sampled_from(range(0, DAY_MINUTES + 1, 120))


def test_it_opens_and_closes_on_the_minute():
    week = [CLOSED, (600, 1020), *[ALL_DAY] * 5]
    moments = [(0, 0), (0, 720), (1, 599), (1, 600), (1, 1019), (1, 1020), (2, 0), (6, 1439)]
    seen = [is_open(week, MONDAY + timedelta(day, minutes=minute)) for day, minute in moments]
    assert seen == [False, False, False, True, True, False, True, True]


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.tuples(times, times), min_size=7, max_size=7))
def test_late_nights_run_into_the_next_day_and_week(week):
    open_minutes = set()
    for day, (opens, closes) in enumerate(week):
        span = range(opens, closes + DAY_MINUTES * (closes < opens))
        open_minutes |= {(day * DAY_MINUTES + minute) % WEEK_MINUTES for minute in span}
    for minute in range(0, WEEK_MINUTES, 60):
        assert is_open(week, MONDAY + timedelta(minutes=minute)) == (minute in open_minutes)
