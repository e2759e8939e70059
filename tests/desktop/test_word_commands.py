import subprocess
import sys
from contextlib import closing
from dataclasses import replace

from desktop.store.store import Store


def staff(folder, *arguments, typed=""):
    command = [sys.executable, "-m", "desktop", "staff", *arguments, "--data-dir", folder]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=False)


def save(folder, **changes):
    with closing(Store(folder)) as store:
        store.save(replace(store.settings, **changes))


def test_check_words_prints_what_this_folder_would_refuse(tmp_path):
    save(tmp_path, blocked_words=("tiger",), allowed_words=("dick",))
    ran = staff(tmp_path, "check-words", typed="Ishita\r\n Tiger \n\nDick\nScheiße\n傻逼")
    assert (ran.stdout, ran.stderr, ran.returncode) == (" Tiger \nScheiße\n傻逼\n", "", 0)


def test_check_words_makes_no_data_folder(tmp_path):
    assert staff(tmp_path / "new", "check-words", typed="shit\n").stdout == "shit\n"
    assert not (tmp_path / "new").exists()
