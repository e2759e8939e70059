from contextlib import contextmanager

import pytest
from wakepy import keep

from desktop.system.awake import stay_awake


@pytest.fixture(autouse=True)
def no_real_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)


@pytest.mark.parametrize(("display", "mode"), [(True, "presenting"), (False, "running")])
def test_the_pc_is_held_and_released(monkeypatch, display, mode):
    steps = []

    @contextmanager
    def hold(on_fail):
        steps.append("held")
        yield
        steps.append("released")

    monkeypatch.setattr(keep, mode, hold)
    with stay_awake(display=display):
        assert "released" not in steps
    assert steps == ["held", "released"]


def test_a_system_that_cannot_stay_awake_is_passed_over_in_silence(monkeypatch, capfd, recwarn):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    with stay_awake(display=True):
        pass
    assert capfd.readouterr() == ("", "")
    assert not recwarn
