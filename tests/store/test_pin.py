import io
import time

import pytest

from desktop.cli import main
from desktop.store.pin import PinState, parse_pin


@pytest.mark.parametrize("text", ["", "123", "123456789", "12a4", "１２３４", "12 34", "-1234"])
def test_what_is_no_pin(text):
    with pytest.raises(ValueError, match="4 to 8 digits"):
        parse_pin(text)


def test_there_is_no_default_pin_and_none_is_stored_in_the_clear(open_store, tmp_path):
    store = open_store()
    assert store.pin.state is PinState.UNSET
    assert not store.pin.check("0000")
    store.pin.set("08642975")
    store.close()
    assert all(b"08642975" not in file.read_bytes() for file in tmp_path.iterdir())
    pin = open_store().pin
    assert (pin.check("8642975"), pin.check("08642975")) == (False, True)


def test_wrong_tries_slow_down_across_restarts(open_store, monkeypatch):
    now = 0.0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    pin = open_store().pin
    pin.set("2468")
    waits = []
    for _ in range(9):
        now += pin.wait_seconds
        assert not pin.check("1111")
        waits.append(pin.wait_seconds)
    assert waits == [0, 0, 5, 15, 30, 60, 120, 300, 300]

    monkeypatch.setattr(time, "time_ns", lambda: 0)  # the PC's clock is reset as well
    pin = open_store().pin
    now += 299
    assert not pin.check("2468")
    now += 1
    assert pin.check("2468")
    assert open_store().pin.wait_seconds == 0


def set_pin(folder):
    return main(["staff", "set-pin", "--data-dir", str(folder)])


@pytest.mark.parametrize("typed", ["1357\n1357\n", "1357\r\n", "1357"])
def test_set_pin_reaches_a_running_kiosk(open_store, tmp_path, monkeypatch, typed):
    kiosk = open_store()
    kiosk.pin.set("2468")
    for _ in range(3):
        kiosk.pin.check("0000")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert set_pin(tmp_path) == 0
    kiosk.save(kiosk.settings)
    assert (kiosk.pin.check("2468"), kiosk.pin.check("1357")) == (False, True)


@pytest.mark.parametrize(
    ("stdin", "cause"),
    [("", "digits"), ("12\n12\n", "digits"), ("1357\n1358\n", "differ"), (None, "no standard")],
)
def test_set_pin_refuses(tmp_path, monkeypatch, capsys, stdin, cause):
    monkeypatch.setattr("sys.stdin", None if stdin is None else io.StringIO(stdin))
    assert set_pin(tmp_path) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(("again", "status"), [("1357", 0), ("", 1)])
def test_set_pin_asks_a_terminal_twice(tmp_path, monkeypatch, again, status):
    answers = iter(["1357", again])
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    monkeypatch.setattr("getpass.getpass", lambda prompt: next(answers))
    assert set_pin(tmp_path) == status


def test_set_pin_says_when_it_could_not_store(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setattr("sys.stdin", io.StringIO("1357\n"))
    assert set_pin(tmp_path / "file" / "data") == 1
    assert "cannot be written" in capsys.readouterr().err
