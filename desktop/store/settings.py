"""What staff can choose."""

from dataclasses import dataclass, fields
from typing import Any

from engine.dice.settings import Sides, format_sides


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a game but its seed."""

    kind: str  # "dice" or "rooms"
    sides: Sides | None
    size: int  # letters or rooms

    @property
    def label(self) -> str:
        parts = self.kind, self.sides and format_sides(self.sides), str(self.size)
        return "-".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Featured:
    """A game offered on the home screen."""

    setup: Setup
    seed: int


@dataclass(frozen=True, slots=True)
class Settings:
    kiosk: bool = False
    games_off: tuple[str, ...] = ()
    numbers_on: bool = True
    idle_seconds: int = 60
    countdown_seconds: int = 20
    volume: int = 60  # 0 to 100
    screen: str = ""
    language: str = "en"
    title: str = ""  # empty: the built-in text
    welcome: str = ""
    suggested_words: tuple[str, ...] = ()
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    start_at_login: bool = False
    featured: Featured | None = None


def settings_from_json(saved: dict[str, Any]) -> Settings:
    """Whatever is missing or unknown, as in another version's settings, gets its default."""
    chosen: dict[str, Any] = {}
    for field in fields(Settings):
        match saved.get(field.name):
            case list(words) if isinstance(field.default, tuple):
                chosen[field.name] = tuple(words)
            case value if type(value) is type(field.default):
                chosen[field.name] = value
    off = (name.removesuffix("_on") for name in ("dice_on", "rooms_on") if saved.get(name) is False)
    chosen.setdefault("games_off", tuple(off))
    match saved.get("featured"):
        case {"setup": {"kind": kind, "sides": sides, "size": size}, "seed": seed}:
            chosen["featured"] = Featured(Setup(kind, sides and tuple(sides), size), seed)
    return Settings(**chosen)
