"""What a walk is made of, and what happens in it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Character:
    """The hero, or a monster: its hit points are its blow, its experience what it awards."""

    hit_points: int
    experience_points: int


@dataclass(frozen=True, slots=True)
class Prize:
    points: int


type Room = Character | Prize | None


@dataclass(frozen=True, slots=True)
class RoomEntered:
    """`change` is the full gain or damage, even where the hero had fewer hit points to lose."""

    number: int
    room: Room
    before: Character
    change: int
    deflected: int
    after: Character


@dataclass(frozen=True, slots=True)
class WalkEnded:
    rooms_entered: int
    hero: Character
    survived: bool


type RoomsEvent = RoomEntered | WalkEnded
