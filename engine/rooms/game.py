"""A walk from its first door to its end."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from engine.game import IllegalChoice, play_out
from engine.rng import Generator
from engine.rooms.events import Character, Room, RoomsEvent, WalkEnded
from engine.rooms.rules import HERO, enter_room, fill_rooms, has_fallen
from engine.rooms.settings import RoomsSettings

type Enter = Literal["enter"]

ENTER: Final = "enter"


@dataclass(frozen=True, slots=True)
class WalkState:
    rooms: tuple[Room, ...]
    entered: int = 0
    hero: Character = HERO


def start(settings: RoomsSettings) -> WalkState:
    return WalkState(tuple(fill_rooms(Generator(settings.seed), settings.rooms)))


def choices(state: WalkState) -> tuple[Enter, ...]:
    over = has_fallen(state.hero.hit_points) or state.entered == len(state.rooms)
    return () if over else (ENTER,)


def mover(state: WalkState) -> int:
    return 0


def apply(state: WalkState, choice: Enter) -> tuple[WalkState, tuple[RoomsEvent, ...]]:
    if choice not in choices(state):
        raise IllegalChoice(choice)
    entered = enter_room(state.entered + 1, state.rooms[state.entered], state.hero)
    state = WalkState(state.rooms, entered.number, entered.after)
    if choices(state):
        return state, (entered,)
    return state, (
        entered,
        WalkEnded(state.entered, state.hero, not has_fallen(state.hero.hit_points)),
    )


def play(settings: RoomsSettings) -> Iterator[RoomsEvent]:
    from engine.rooms import game

    return play_out(game, start(settings))
