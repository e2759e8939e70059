import sys
from pathlib import Path


def own_command() -> list[str]:
    """The command that starts this program again."""
    return [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "desktop"]


def kiosk_arguments(folder: Path) -> list[str]:
    return ["--kiosk", "--data-dir", str(folder)]
