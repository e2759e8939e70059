import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from desktop import __version__

ANSWERS = "Scooby\n86578\n3x3x3\ntacocat\ndogZ\n"
SAMPLE_GAME = Path(__file__).with_name("sample-game.txt").read_text(encoding="utf-8")


def icumulus(*arguments, typed="", python=()):
    """What is typed goes in as bytes, or Windows would change the line ends that a test chose."""
    ran = subprocess.run(
        [sys.executable, *python, "-m", "desktop", *arguments],
        input=typed.encode(),
        capture_output=True,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        check=False,
    )
    ran.stdout, ran.stderr = (
        printed.decode().replace(os.linesep, "\n") for printed in (ran.stdout, ran.stderr)
    )
    return ran


@pytest.mark.parametrize(
    "typed", [ANSWERS, ANSWERS.strip(), "\ufeff" + ANSWERS.replace("\n", "  \r\n")], ids=range(3)
)
def test_the_sample_game_comes_out_exactly(typed):
    ran = icumulus("console", "dice", typed=typed)
    assert (ran.stdout, ran.stderr, ran.returncode) == (SAMPLE_GAME, "", 0)


def test_a_bad_answer_gets_its_cause_and_the_same_prompt():
    lines = icumulus("console", "dice", typed="R2\n李雷\n1\n1x1x1\n2X2×2\nby\nzz\n").stdout.split(
        "\n"
    )
    assert lines[1:4] == [
        "Please enter in your name player one: R2",
        "A name must not contain digits.",
        "Please enter in your name player one: 李雷",
    ]
    assert "every round ties" in lines[6]
    assert lines[-2].endswith("encrypted word is now  w")
    assert not any("Updated key" in line for line in lines)


@pytest.mark.parametrize("game", ["dice", "rooms"])
def test_the_end_of_input_is_one_line_of_error(game):
    ran = icumulus("console", game, typed="?\n")
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)


def test_the_reference_walk():
    said = icumulus("console", "rooms", "--seed", "86578", typed="1\n10\n").stdout
    found = re.findall(r"^Player \(HP: (\d+), XP: (\d+)\)$", said, re.MULTILINE)
    assert [" ".join(pair) for pair in found] == ["50 0", "32 1", "4 1", "9 1", "15 1", "0 1"]
    assert "You lost 24 hitpoints while in this room." in said
    assert said.count("experience point") == 1


def test_a_picked_seed_plays_again():
    said = icumulus("console", "rooms", typed="30\n").stdout
    seed = re.search(r"seed (\d+)", said)[1]
    assert icumulus("console", "rooms", "--seed", seed, typed="30\n").stdout == said


def test_a_console_game_loads_neither_qt_nor_numpy():
    loaded = icumulus("console", "dice", typed=ANSWERS, python=["-X", "importtime"]).stderr
    assert "engine.dice.game" in loaded
    assert not re.search("PySide|numpy", loaded)


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("odds dice --sides 3x3x3 --letters 7", "mean_rounds", 47.2575921249),
        ("odds rooms --rooms 10", "survival", 0.2787479691),
        ("census --sides 3x3x3 --letters 7", "total_rounds", 46_954_500),
    ],
)
def test_numbers(command, key, value):
    assert json.loads(icumulus(*command.split()).stdout)[key] == pytest.approx(value, abs=1e-9)


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("odds dice --sides 1x1x1 --letters 3", "--sides"),
        ("odds dice --sides 3x3x3 --letters 8", "--letters"),
        ("odds rooms", "--rooms"),
        ("census --sides 3x3x3", "--letters"),
        ("console rooms --seed 0", "--seed"),
    ],
)
def test_a_bad_argument_is_named_in_one_line(command, named):
    ran = icumulus(*command.split())
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert named in ran.stderr


def test_version():
    assert icumulus("--version").stdout == f"icumulus {__version__}\n"


def test_the_self_test_passes_and_stores_nothing(tmp_path):
    ran = icumulus("--self-test", "--data-dir", tmp_path / "data")
    assert (ran.returncode, ran.stdout.splitlines()[-1]) == (0, "self-test passed")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("damage", "status"), [("", 0), ("rules.stop_at_zero = abs", 1)])
def test_the_self_test_without_stdout_or_stderr(damage, status):
    program = f"""if True:
        import sys
        from desktop.cli import main
        from engine.rooms import rules
        {damage}
        sys.stdout = sys.stderr = None
        sys.exit(main(["--self-test"]))
    """
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    assert (
        subprocess.run([sys.executable, "-c", program], env=env, check=False).returncode == status
    )
