"""What a run is made of, and what happens in it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from engine.rooms.events import Character, Room, RoomEntered


class Way(IntEnum):
    """The numbers are stored with each game."""

    OPEN = 0
    CLOSED = 1
    HOME = 2


class Doors(NamedTuple):
    """The two rooms of a stage."""

    open: Room
    closed: Room


@dataclass(frozen=True, slots=True)
class Fork:
    """All that the player knows when choosing. `stage` counts from 1; `shown` is the open room."""

    stage: int
    stages: int
    hero: Character
    gold: int
    shown: Room


@dataclass(frozen=True, slots=True)
class DoorTaken:
    """`gold` is what the hero holds afterwards. `following` is None if the run ends here."""

    fork: Fork
    way: Way
    entered: RoomEntered
    gold: int
    following: Fork | None


@dataclass(frozen=True, slots=True)
class WentHome:
    """By choice. After the last stage the hero goes home without one."""

    fork: Fork


@dataclass(frozen=True, slots=True)
class RunEnded:
    """`gold` is what came home. `ways` has a choice for each stage of `temple` that was reached."""

    hero: Character
    gold: int
    temple: tuple[Doors, ...]
    ways: tuple[Way, ...]


type TreasureEvent = DoorTaken | WentHome | RunEnded
