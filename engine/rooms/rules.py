"""How rooms are filled, and what each does to the hero."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, overload

from engine.rng import Generator
from engine.rooms.events import Character, Prize, Room, RoomEntered

if TYPE_CHECKING:
    from engine.arrays import Counts, Flags, Indices, Tallies

HERO = Character(hit_points=50, experience_points=0)
PRIZE_POINTS = range(5, 11)
MONSTER_POINTS = range(10, 31)

_PRIZES = tuple(Prize(points) for points in PRIZE_POINTS)
_MONSTERS = tuple(Character(points, int(points % 3 == 0)) for points in MONSTER_POINTS)

# One draw picks a kind. Unless that is the empty one, a second draw picks one of its rooms.
KINDS: tuple[tuple[Room, ...], ...] = ((),) + (_PRIZES,) * 4 + (_MONSTERS,) * 5


def draw_room(pick: Callable[[int, int], int]) -> Room:
    """`pick` gives a random number from its first argument to its second."""
    kind = KINDS[pick(0, len(KINDS) - 1)]
    return kind[pick(0, len(kind) - 1)] if kind else None


def fill_rooms(generator: Generator, length: int) -> Iterator[Room]:
    return (draw_room(generator.get_random_number) for _ in range(length))


def enter_room(number: int, room: Room, hero: Character) -> RoomEntered:
    change = deflected = award = 0
    match room:
        case Prize(points):
            change = points
        case Character(blow, award):
            deflected = min(blow, hero.experience_points)
            change = deflected - blow
    after = Character(stop_at_zero(hero.hit_points + change), hero.experience_points + award)
    return RoomEntered(number, room, hero, change, deflected, after)


def stop_at_zero[N: (int, Counts)](hit_points: N) -> N:
    return hit_points * (hit_points > 0)


@overload
def has_fallen(hit_points: int) -> bool: ...
@overload
def has_fallen(hit_points: Counts | Indices | Tallies) -> Flags: ...
def has_fallen(hit_points: int | Counts | Indices | Tallies) -> bool | Flags:
    return hit_points <= 0
