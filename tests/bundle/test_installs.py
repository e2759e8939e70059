"""The commands of "Install with Python" in docs/install.md."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.packaging import ROOT

# These may fetch packages, so they run only after a build.
pytestmark = [
    pytest.mark.usefixtures("app"),
    pytest.mark.skipif(not shutil.which("uv"), reason="needs uv"),
]


def wheel(folder):
    subprocess.run(["uv", "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_outside_the_checkout_plays_both_games(source, run, tmp_path):
    folders = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    install = ["uv", "tool", "install", "--python", sys.executable, source(tmp_path)]
    subprocess.run(install, cwd=tmp_path, env=os.environ | folders, check=True)
    printed = run(shutil.which("icumulus", path=tmp_path / "bin"), "--self-test").stdout
    assert {"dice: ok", "rooms: ok", "self-test passed"} <= set(printed.splitlines())
