"""However a command fails, it ends with one line and a status."""

import argparse
import errno
import io
import os
import subprocess
import sys

import pytest

from desktop import cli
from desktop.system.failure import exit_status
from desktop.system.terminal import LONGEST_LINE, input_lines

ICUMULUS = sys.executable, "-m", "desktop"
PRINTING = ["--help", "--version", "console dice", "odds rooms --rooms 9", "staff set-pin"]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell and devices")


@pytest.fixture
def shell(tmp_path):
    def run(line):
        """`icumulus` in the line is the program. It is given a PIN to read."""
        script = f'icumulus() {{ exec "$0" -m desktop --data-dir "$folder" "$@"; }}; {line}'
        return subprocess.run(
            ["sh", "-c", script, sys.executable],
            input="2468\n",
            capture_output=True,
            text=True,
            env=os.environ | {"folder": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"},
            timeout=60,
        )

    return run


def assert_one_line(ran, cause):
    [line] = ran.stderr.splitlines()
    assert cause in line
    assert ran.returncode in (1, 2)


def commands(parser, words=()):
    """Every command that there is."""
    groups = [it for it in parser._actions if isinstance(it, argparse._SubParsersAction)]
    if not groups:
        yield " ".join(words)
    for group in groups:
        for name, child in group.choices.items():
            yield from commands(child, (*words, name))


@pytest.mark.parametrize("command", list(commands(cli.full_parser())))
def test_no_command_runs_without_standard_output(command, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdout", None)
    try:
        status = cli.main(command.split())
    except SystemExit as missing_option:
        status = missing_option.code
    assert status in (1, 2)
    assert len(capsys.readouterr().err.splitlines()) == 1


@on_linux
@pytest.mark.parametrize("command", PRINTING)
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">&-", "no standard output"), (">/dev/full", "No space")]
)
def test_output_that_goes_nowhere(shell, command, redirection, cause):
    assert_one_line(shell(f"icumulus {command} {redirection}"), cause)


@pytest.mark.parametrize("command", PRINTING)
def test_a_closed_pipe(command, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    words = [*ICUMULUS, "--data-dir", tmp_path, *command.split()]
    ran = subprocess.run(words, input="2468\n", stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert_one_line(ran, "input or output failed")


@on_linux
@pytest.mark.parametrize("command", ["console dice", "console rooms", "staff set-pin"])
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [("<&-", "no standard input"), ("</dev/zero", "1,000 characters"), ("0>/dev/null", "input")],
)
def test_input_that_cannot_be_used(shell, command, redirection, cause):
    assert_one_line(shell(f"icumulus {command} {redirection}"), cause)


@on_linux
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_with_nowhere_to_complain_there_is_still_a_status(shell, redirection):
    ran = shell(f"icumulus odds rooms --rooms 1 {redirection}")
    assert (ran.stdout, ran.returncode) == ("", 2)


@on_linux
@pytest.mark.parametrize("command", ["census --rooms 9", "--self-test"])
def test_too_little_memory(shell, command):
    assert_one_line(shell(f"ulimit -v 60000; icumulus {command}"), "memory")


@pytest.mark.skipif(sys.platform == "win32", reason="there, any name has a home folder")
@pytest.mark.parametrize("command", ["", "--kiosk", "staff set-pin"])
@pytest.mark.parametrize(("folder", "cause"), [("~nobody-here/x", "~nobody-here"), ("", "empty")])
def test_a_data_folder_that_cannot_be_found(command, folder, cause):
    words = [*ICUMULUS, *command.split(), "--data-dir", folder]
    assert_one_line(subprocess.run(words, capture_output=True, text=True), cause)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (MemoryError(), "there is not enough memory"),
        (OSError(errno.EACCES, "Permission denied", "words.txt"), "words.txt: Permission denied"),
        (ValueError("two\nlines"), "ValueError: two lines"),
    ],
)
def test_any_error_is_one_line(error, said, capsys):
    def fail():
        raise error

    assert exit_status(fail) == 1
    assert capsys.readouterr().err == f"icumulus: {said}\n"


def test_a_long_line_is_not_read_whole(monkeypatch):
    longest = "x" * LONGEST_LINE
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{longest}\n{longest * 100}"))
    taken = []
    assert exit_status(lambda: taken.extend(input_lines())) == 1
    assert taken == [longest]
    assert sys.stdin.tell() < 3 * LONGEST_LINE


@pytest.mark.parametrize(
    "command",
    ["--data-dir {} staff set-pin", "staff set-pin --data-dir {}"],
    ids=["before", "after"],
)
def test_set_pin_names_its_folder(command, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("2468\n"))
    assert cli.main([word.format(tmp_path) for word in command.split()]) == 0
    assert str(tmp_path) in capsys.readouterr().out
    assert any(tmp_path.iterdir())
