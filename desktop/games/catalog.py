"""The one list of games. Each part of a game is imported only when it is needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from desktop.play.charts.study import Study
    from desktop.play.exercise import Exercises
    from desktop.play.parts import Card, Launcher, Limits
    from desktop.selftest.robot import Check
    from desktop.store.settings import Settings, Setup
    from desktop.system.terminal import Commands

KINDS = ("dice", "rooms", "bullseye", "treasure")


def card(kind: str) -> Card:
    return cast("Card", _part(kind, "card").CARD)


def launcher(kind: str) -> Launcher:
    return cast("Launcher", _part(kind, "launch").LAUNCHER)


def study(kind: str) -> Study:
    return cast("Study", _part(kind, "study").STUDY)


def commands(kind: str) -> Commands:
    return cast("Commands", _part(kind, "commands").add_commands)


def check(kind: str) -> Check:
    return cast("Check", _part(kind, "check").check)


def exercises(kind: str) -> Exercises:
    return cast("Exercises", _part(kind, "exercises").exercises)


def games_on(settings: Settings) -> list[str]:
    """There is always one."""
    return [kind for kind in KINDS if kind not in settings.games_off] or list(KINDS)


def can_play(setup: Setup) -> bool:
    """Ask this of a set-up that was stored: it may be damaged, or another version's."""
    return setup.kind in KINDS and cast("Limits", _part(setup.kind, "limits").LIMITS).admit(setup)


def _part(kind: str, name: str) -> Any:
    return import_module(f"desktop.games.{kind}.{name}")
