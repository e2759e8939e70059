import io
import json
import sys

import pytest

from desktop.cli import main


@pytest.fixture
def printed(capsys):
    def read():
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out)

    return read


def test_dice_odds(printed):
    main(["odds", "dice", "--sides", "3x3x3", "--letters", "7"])
    odds = printed()
    assert (odds["sides"], odds["letters"], odds["median_rounds"]) == ("3x3x3", 7, 39)
    assert odds["mean_rounds"] == pytest.approx(47.2575921249, abs=1e-9)
    assert odds["sums"]["6"] == pytest.approx(7 / 27)
    assert odds["visitor_loses"][6][0] > 0.5


def test_rooms_odds(printed):
    main(["odds", "rooms", "--rooms", "10"])
    odds = printed()
    assert odds["survival"] == odds["curve"][10] == pytest.approx(0.2787479691, abs=1e-9)
    assert odds["exact"] is True


def test_rooms_odds_say_when_they_are_a_bound(printed):
    main(["odds", "rooms", "--rooms", "500"])
    odds = printed()
    assert (odds["rooms_asked"], odds["rooms"], odds["exact"]) == (500, 100, False)


def test_dice_census(printed):
    main(["census", "--sides", "3x3x3", "--letters", "7"])
    census = printed()
    assert (census["total_rounds"], census["visitor_losses"]) == (46_954_500, 502_378)
    assert (census["longest_rounds"], census["longest_seed"]) == (481, 740051)


def test_rooms_census(printed):
    main(["census", "--rooms", "10"])
    census = printed()
    assert census["survival"] == census["survivors"] / 999_999 == pytest.approx(0.2787, abs=0.002)
    assert sum(census["endings"]) == pytest.approx(1 - census["survival"])


def test_a_terminal_gets_a_progress_bar_apart_from_the_json(printed, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    main(["census", "--rooms", "2"])
    assert "%|" in terminal.getvalue()
    assert printed()["rooms"] == 2
