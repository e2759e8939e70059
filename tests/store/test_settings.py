import json
import shutil
import tempfile
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.store.pin import PinState
from desktop.store.settings import Settings
from desktop.store.store import Problem, Store

CHOSEN = Settings(kiosk=True, volume=30, title="Musée 日本", blocked_words=("a", "b"))
FILES = "settings.json", "settings.json.copy", "pin.json", "pin.json.copy"
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)


@pytest.fixture(scope="module")
def kiosk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kiosk")
    with closing(Store(folder)) as store:
        store.save(CHOSEN)
        store.pin.set("2468")
    return folder


def reopened(folder, changes):
    """The settings and the PIN's state, in a copy of a folder whose files `changes` has been at."""
    with tempfile.TemporaryDirectory() as temporary:
        copy = shutil.copytree(folder, Path(temporary, "data"))
        for name, change in changes.items():
            (copy / name).write_bytes(change((copy / name).read_bytes()))
        with closing(Store(copy)) as store:
            assert store.pin.wait_seconds >= 0
            assert msgspec.json.decode(msgspec.json.encode(store.settings), type=Settings)
            return store.settings, store.pin.state


def with_field(name, value):
    return lambda content: json.dumps(json.loads(content) | {name: value}).encode()


@quick
@given(st.sets(st.sampled_from(FILES), min_size=1), st.integers(0, 600), st.binary(max_size=9))
def test_damaged_bytes_never_unlock_the_kiosk(kiosk, names, at, rubbish):
    def damage(content):
        return content[:at] + rubbish + content[at + 4 :]

    found, pin = reopened(kiosk, dict.fromkeys(names, damage))
    assert found.kiosk
    assert pin is not PinState.UNSET


@quick
@given(st.sampled_from([field.name for field in fields(Settings)]), ANY_JSON)
def test_a_wrong_type_costs_no_other_setting(kiosk, name, value):
    found, pin = reopened(kiosk, dict.fromkeys(FILES[:2], with_field(name, value)))
    assert replace(found, **{name: getattr(CHOSEN, name)}) == CHOSEN
    assert pin is PinState.SET


@quick
@given(st.sampled_from(["secret", "wrong_tries", "lost"]), ANY_JSON)
def test_a_wrong_type_never_invites_a_new_pin(kiosk, name, value):
    _, pin = reopened(kiosk, dict.fromkeys(FILES[2:], with_field(name, value)))
    assert pin is (PinState.LOST if name == "secret" else PinState.SET)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("content", [b"", b"null", b"\xff\xfe", b"[" * 100_000], ids=range(4))
def test_one_ruined_file_costs_nothing(kiosk, name, content):
    assert reopened(kiosk, {name: lambda _: content}) == (CHOSEN, PinState.SET)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("featured", {"setup": {"kind": "dice", "sides": 5, "size": 3}, "seed": 1}),
        ("featured", {"setup": {"kind": "dice", "sides": [1, 1, 1], "size": 3}, "seed": 1}),
        ("featured", {"setup": {"kind": "rooms", "sides": None, "size": 3}, "seed": 0}),
        ("idle_seconds", 0),
        ("idle_seconds", 10**30),
        ("blocked_words", [1]),
        ("opening_date", "2027-02-30"),
    ],
)
def test_an_impossible_value_gives_way_to_the_default(kiosk, name, value):
    found, _ = reopened(kiosk, dict.fromkeys(FILES[:2], with_field(name, value)))
    assert getattr(found, name) == getattr(Settings(), name)


def test_a_damaged_file_is_kept_and_reported(open_store, tmp_path):
    open_store().save(CHOSEN)
    (tmp_path / "settings.json").write_bytes(b"{oops")
    assert open_store().problems == {Problem.SET_ASIDE}
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*")] == [b"{oops"]


def test_a_kiosk_whose_pin_files_are_gone_stays_locked(open_store):
    open_store().save(CHOSEN)
    assert open_store().pin.state is PinState.LOST


def test_two_programs_keep_each_other_s_changes(open_store):
    one, other = open_store(), open_store()
    other.save(replace(other.settings, blocked_words=("x",)))
    one.save(replace(one.settings, volume=10))
    assert one.settings == open_store().settings == Settings(blocked_words=("x",), volume=10)
