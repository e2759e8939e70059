import json

import pytest

from desktop.cli import main


def test_the_odds_are_printed_as_json(capsys):
    main(["odds", "bullseye", "--sides", "6x6x6", "--letters", "3"])
    assert json.loads(capsys.readouterr().out) == {
        "sides": "6x6x6",
        "letters": 3,
        "leader_wins": pytest.approx(0.4991009918, abs=1e-9),
        "mean_rounds": pytest.approx(6.4039, abs=5e-5),
        "rounds_90": 10,
    }


@pytest.mark.parametrize(
    ("sides", "letters", "cause"),
    [("3x6x6", "3", "4 to 11 sides"), ("6x6x6", "6", "2 to 5 letters"), ("6x6", "3", "three")],
)
def test_a_set_up_outside_the_rules_is_refused_with_its_cause(capsys, sides, letters, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["odds", "bullseye", "--sides", sides, "--letters", letters])
    assert cause in capsys.readouterr().err
