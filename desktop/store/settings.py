"""What staff can choose. To add a setting, add a field with a default: its type validates it."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Self

from msgspec import Meta, ValidationError, convert

from engine.dice.settings import format_sides, parse_sides
from engine.fields import SEEDS

SETTINGS_NAME = "settings.json"
DAY_MINUTES = 24 * 60
LANGUAGE_CODE = "[a-z]{2,3}(_[A-Z]{2})?"

LanguageCode = Annotated[str, Meta(pattern=rf"\A{LANGUAGE_CODE}\Z")]
Minute = Annotated[int, Meta(ge=0, le=DAY_MINUTES)]
Seconds = Annotated[int, Meta(ge=1, le=24 * 3600)]
Week = Annotated[tuple[tuple[Minute, Minute], ...], Meta(min_length=7, max_length=7)]


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a game but its seed."""

    kind: str
    sides: tuple[int, int, int] | None
    size: Annotated[int, Meta(ge=1, le=9999)]  # letters, rooms or stages

    @classmethod
    def stored(cls, kind: str, dice: str, size: int | str) -> Self | None:
        """From the log's columns. None if they make no sense."""
        try:
            sides = parse_sides(dice) if dice else None
            return convert({"kind": kind, "sides": sides, "size": size}, cls, strict=False)
        except ValueError, ValidationError:
            return None

    @property
    def dice(self) -> str:
        """The sides as they are stored and typed, or nothing for a game without dice."""
        return format_sides(self.sides) if self.sides else ""

    @property
    def label(self) -> str:
        return "-".join(filter(None, (self.kind, self.dice, str(self.size))))


@dataclass(frozen=True, slots=True)
class Featured:
    """A game offered on the home screen."""

    setup: Setup
    seed: Annotated[int, Meta(ge=SEEDS[0], le=SEEDS[-1])]

    def __post_init__(self) -> None:
        if self.setup.sides:
            parse_sides(self.setup.dice)  # refuses dice that cannot be played


@dataclass(frozen=True, slots=True)
class Texts:
    """The museum's own words in one language. An empty one is as in `Settings`."""

    museum: str = ""
    title: str = ""
    welcome: str = ""
    wall_text: str = ""
    legend: str = ""
    credits: str = ""
    suggested_words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Pack:
    """A language that the museum added. For a corrected built-in one, only `font` counts."""

    name: str = ""
    right_to_left: bool = False
    keyboard: tuple[str, ...] = ()
    accents: str = ""
    font: str = ""  # a file's name in the data folder's languages/
    names: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    kiosk: bool = False
    games_off: tuple[str, ...] = ()
    numbers_on: bool = True
    idle_seconds: Seconds = 60
    countdown_seconds: Seconds = 20
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    screen: str = ""
    language: str = "en"
    title: str = ""  # empty: the built-in text
    welcome: str = ""
    museum: str = ""
    wall_text: str = ""
    legend: str = ""
    credits: str = ""
    by_language: dict[str, Texts] = field(default_factory=dict)
    packs: dict[LanguageCode, Pack] = field(default_factory=dict)
    languages_off: tuple[str, ...] = ()
    logo: str = ""  # a file's name in the data folder's content/
    suggested_words: tuple[str, ...] = ()
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    featured: Featured | None = None
    opening_date: date | None = None  # earlier plays were trials, and are in no figure
    opening_hours: Week = ((0, DAY_MINUTES),) * 7  # from Monday: opens, closes
    out_of_order: bool = False
