from datetime import date, timedelta

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from desktop.system.health import HEALTH_NAME, Health, Mishap, Recorder

TODAY = date(2027, 3, 1)


def test_thirty_days_are_shown_and_a_wrong_clock_costs_none(tmp_path):
    days = [TODAY - timedelta(ago) for ago in reversed(range(100))]
    for day in *days[:-5], date(2099, 1, 1), date(1970, 1, 1), *days[-5:]:
        recorder = Recorder(tmp_path, lambda day=day: day)
        recorder.count(Mishap.CRASH)
        recorder.add_uptime(3600)
    health = Health(tmp_path, TODAY)
    assert list(health.days) == days[-30:]
    assert (health.count(Mishap.CRASH), health.count(Mishap.HANG)) == (30, 0)
    assert health.up_seconds == 30 * 3600
    assert (tmp_path / HEALTH_NAME).stat().st_size < 5000


@settings(derandomize=True, max_examples=60, suppress_health_check=list(HealthCheck), deadline=None)
@given(st.integers(0, 80), st.binary(min_size=1, max_size=3) | st.sampled_from([b"null", b"-"]))
def test_a_damaged_record_stops_nothing(tmp_path, at, damage):
    file = tmp_path / HEALTH_NAME
    whole = b'{"running":true,"days":{"2027-03-01":{"up_seconds":9.5,"mishaps":{"crash":2}}}}'
    file.write_bytes(whole[:at] + damage + whole[at + len(damage) :])
    Recorder(tmp_path, lambda: TODAY).count(Mishap.HANG)
    assert Health(tmp_path, TODAY).count(Mishap.HANG) == 1


def test_a_folder_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    Recorder(tmp_path / "file" / "data").count(Mishap.CRASH)
    assert Health(tmp_path / "file" / "data", TODAY).count(*Mishap) == 0
