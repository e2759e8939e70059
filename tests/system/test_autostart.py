import plistlib
import sys
from pathlib import Path

import pytest

from desktop.system.autostart import AtLogin, at_login, set_start_at_login

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own test")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setattr(sys, "executable", "/opt/Musée 日本/icumulus")
    monkeypatch.setattr(sys, "frozen", True, raising=False)


def test_linux(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    set_start_at_login(True, Path('/100% "$a"'))
    entry = tmp_path / ".config/autostart/icumulus.desktop"
    expected = r'Exec="/opt/Musée 日本/icumulus" "--kiosk" "--data-dir" "/100%% \\"\\$a\\""'
    assert expected in entry.read_text(encoding="utf-8").splitlines()
    for _ in range(2):
        set_start_at_login(False, tmp_path)
    assert not entry.exists()


def test_macos(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    set_start_at_login(True, Path("/d"))
    agent = plistlib.loads((tmp_path / "Library/LaunchAgents/icumulus.plist").read_bytes())
    assert agent["ProgramArguments"] == ["/opt/Musée 日本/icumulus", "--kiosk", "--data-dir", "/d"]
    assert agent["RunAtLoad"]


def test_a_refusal_is_raised(tmp_path):
    for name in (".config", "Library"):
        (tmp_path / name).touch()
    with pytest.raises(OSError):
        set_start_at_login(True, tmp_path)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_what_is_really_installed(tmp_path, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    ours = tmp_path / "data"
    assert at_login(ours) is AtLogin.NOTHING
    set_start_at_login(True, ours)
    assert at_login(ours) is AtLogin.THIS_KIOSK
    assert at_login(tmp_path / "clone") is AtLogin.ANOTHER
    monkeypatch.setattr(sys, "executable", "/opt/moved/icumulus")
    assert at_login(ours) is AtLogin.ANOTHER
    [entry] = tmp_path.rglob("icumulus.*")
    for damaged in b"", b"\xff\0", b"<?xml version='1.0'?><plist><di":
        entry.write_bytes(damaged)
        assert at_login(ours) is AtLogin.NOTHING


def test_an_entry_that_the_desktop_switched_off(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    set_start_at_login(True, tmp_path)
    with (tmp_path / ".config/autostart/icumulus.desktop").open("a") as entry:
        entry.write("Hidden=true\n")
    assert at_login(tmp_path) is AtLogin.NOTHING
