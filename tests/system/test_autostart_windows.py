import pytest

from desktop.system import autostart
from desktop.system.autostart import AtLogin, at_login, set_start_at_login

winreg = pytest.importorskip("winreg")

RUN, APPROVED = r"Software\icumulus-test-run", r"Software\icumulus-test-approved"


@pytest.fixture(autouse=True)
def keys_that_windows_does_not_read(monkeypatch):
    monkeypatch.setattr(autostart, "_RUN_KEY", RUN)
    monkeypatch.setattr(autostart, "_APPROVED_KEY", APPROVED)
    yield
    for name in RUN, APPROVED:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, name)


def test_what_is_really_installed(tmp_path):
    assert at_login(tmp_path) is AtLogin.NOTHING
    for _ in range(2):
        set_start_at_login(True, tmp_path)
        assert at_login(tmp_path) is AtLogin.THIS_KIOSK
        assert at_login(tmp_path / "clone") is AtLogin.ANOTHER
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, APPROVED) as key:  # as Task Manager does
            winreg.SetValueEx(key, "icumulus", 0, winreg.REG_BINARY, b"\3" + bytes(11))
        assert at_login(tmp_path) is AtLogin.NOTHING
    set_start_at_login(False, tmp_path)
    assert at_login(tmp_path) is AtLogin.NOTHING
