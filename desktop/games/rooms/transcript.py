"""A walk as the specification's lines of text."""

from collections.abc import Iterator

from engine.rooms import game as rooms
from engine.rooms.events import Character, Prize, RoomEntered, WalkEnded
from engine.rooms.rules import HERO
from engine.rooms.settings import RoomsSettings


def rooms_lines(settings: RoomsSettings) -> Iterator[str]:
    yield f"There are {settings.rooms} rooms (seed {settings.seed}). The challenge has started!"
    yield _character(HERO)
    for event in rooms.play(settings):
        match event:
            case RoomEntered():
                yield from _room(event)
                yield _character(event.after)
            case WalkEnded(survived=True):
                yield f"Congratulations! You came through all {settings.rooms} rooms."
            case WalkEnded(last_room):
                yield f"Sorry, you ran out of hitpoints in room {last_room}. Better luck next time!"


def _room(event: RoomEntered) -> Iterator[str]:
    match event.room:
        case None:
            yield f"Room {event.number} is empty."
            yield "You neither lost nor gained hitpoints while in this room."
        case Prize(points):
            yield f"Room {event.number} has a prize worth {points} points."
            yield f"You gained {event.change} hitpoints while in this room."
        case Character(hit_points, award):
            yield f"Room {event.number} has a monster with {hit_points} hitpoints."
            yield f"You lost {-event.change} hitpoints while in this room."
            if award:
                yield f"You gained {award} experience point."


def _character(hero: Character) -> str:
    return f"Player (HP: {hero.hit_points}, XP: {hero.experience_points})"
