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


def stored(folder):
    with closing(Store(folder)) as store:
        return store.settings


def test_check_words_prints_what_this_folder_would_refuse(tmp_path):
    save(tmp_path, blocked_words=("tiger",), allowed_words=("dick",))
    ran = staff(tmp_path, "check-words", typed="Ishita\r\n Tiger \n\nDick\nScheiße\n傻逼")
    assert (ran.stdout, ran.stderr, ran.returncode) == (" Tiger \nScheiße\n傻逼\n", "", 0)


def test_check_words_makes_no_data_folder(tmp_path):
    assert staff(tmp_path / "new", "check-words", typed="shit\n").stdout == "shit\n"
    assert not (tmp_path / "new").exists()


def test_check_words_skips_a_language_that_is_not_on_offer(tmp_path):
    save(tmp_path, languages_off=("en", "fr"))
    assert staff(tmp_path, "check-words", typed="merde\nshit\njoder\n").stdout == "shit\njoder\n"


def test_import_words_adds_to_a_list_or_replaces_it(tmp_path):
    save(tmp_path, blocked_words=("tiger",))
    (file := tmp_path / "words.csv").write_text("Word;Note\nLion;cat\ntiger;cat\n")
    ran = staff(tmp_path, "import-words", "blocked", file)
    assert (ran.stdout, ran.returncode) == ("Words read: 2. New: 1. In the list: 2.\n", 0)
    assert staff(tmp_path, "check-words", typed="lion\ncat\n").stdout == "lion\n"
    file.write_text("owl")
    staff(tmp_path, "import-words", "blocked", file, "--replace")
    assert stored(tmp_path).blocked_words == ("owl",)


def test_import_words_names_the_suggestions_that_will_never_show(tmp_path):
    (file := tmp_path / "words.txt").write_text("urne\ncumulus\n")
    ran = staff(tmp_path, "import-words", "suggested", file, "--language", "de")
    assert ran.stdout.endswith("are rude: cumulus\n")
    assert stored(tmp_path).by_language["de"].suggested_words == ("urne", "cumulus")


def test_a_bad_list_is_one_line_and_changes_nothing(tmp_path):
    (file := tmp_path / "words.txt").write_text("urn\nice age\n")
    ran = staff(tmp_path, "import-words", "suggested", file)
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "Row 2: “ice age”" in ran.stderr
    assert stored(tmp_path).suggested_words == ()
