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
class Encounter:
    """What a room does to the hero. `loot` is what it drops for one who is still standing."""

    entered: RoomEntered
    loot: int
    fatal: bool

    @property
    def room(self) -> Room:
        return self.entered.room

    @property
    def award(self) -> int:
        return self.entered.after.experience_points - self.entered.before.experience_points


@dataclass(frozen=True, slots=True)
class Fork:
    """All that the player knows when choosing. `stage` counts from 1.

    `shown` is what the open door would bring, and `chance_to_fall` is the closed door's.
    """

    stage: int
    stages: int
    hero: Character
    gold: int
    shown: Encounter
    chance_to_fall: float


@dataclass(frozen=True, slots=True)
class DoorTaken:
    """`gold` is what the hero holds afterwards. `following` is None if the run ends here."""

    fork: Fork
    way: Way
    met: Encounter
    gold: int
    following: Fork | None


@dataclass(frozen=True, slots=True)
class WentHome:
    """By choice. After the last stage the hero goes home without one."""

    fork: Fork
    way: Way = Way.HOME


@dataclass(frozen=True, slots=True)
class RunEnded:
    """`gold` is what came home. `ways` has a choice for each stage of `temple` that was reached."""

    fell: bool
    gold: int
    temple: tuple[Doors, ...]
    ways: tuple[Way, ...]


type Step = DoorTaken | WentHome
type TreasureEvent = Step | RunEnded
