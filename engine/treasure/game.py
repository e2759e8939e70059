"""A run from its first two doors to its end."""

from dataclasses import dataclass, replace

from engine.game import IllegalChoice
from engine.rooms.events import Character
from engine.rooms.rules import HERO, enter_room
from engine.treasure.events import Doors, DoorTaken, Fork, RunEnded, TreasureEvent, Way, WentHome
from engine.treasure.rules import fill_temple, has_fallen, loot
from engine.treasure.settings import TreasureSettings


@dataclass(frozen=True, slots=True)
class TreasureState:
    """`temple` holds rooms that the player has not seen: a policy may look only at `fork`."""

    temple: tuple[Doors, ...]
    ways: tuple[Way, ...] = ()
    hero: Character = HERO
    gold: int = 0

    @property
    def fork(self) -> Fork | None:
        """None once the run is over."""
        done, stages = len(self.ways), len(self.temple)
        if done == stages or Way.HOME in self.ways or has_fallen(self.hero.hit_points):
            return None
        return Fork(done + 1, stages, self.hero, self.gold, self.temple[done].open)


def start(settings: TreasureSettings) -> TreasureState:
    return TreasureState(fill_temple(settings.seed, settings.stages))


def choices(state: TreasureState) -> tuple[Way, ...]:
    return tuple(Way) if state.fork else ()


def mover(state: TreasureState) -> int:
    return 0


def apply(state: TreasureState, way: Way) -> tuple[TreasureState, tuple[TreasureEvent, ...]]:
    fork = state.fork
    if fork is None or not isinstance(way, Way):
        raise IllegalChoice(way)
    state = replace(state, ways=(*state.ways, way))
    step: TreasureEvent
    if way is Way.HOME:
        step = WentHome(fork)
    else:
        doors = state.temple[fork.stage - 1]
        room = doors.open if way is Way.OPEN else doors.closed
        entered = enter_room(fork.stage, room, fork.hero)
        gold = 0 if has_fallen(entered.after.hit_points) else fork.gold + loot(room)
        state = replace(state, hero=entered.after, gold=gold)
        step = DoorTaken(fork, way, entered, gold, state.fork)
    if state.fork:
        return state, (step,)
    return state, (step, RunEnded(state.hero, state.gold, state.temple, state.ways))
