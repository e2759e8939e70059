"""A run from its first two doors to its end."""

from dataclasses import dataclass, replace

from engine.game import IllegalChoice
from engine.rooms.events import Character
from engine.rooms.rules import HERO, has_fallen
from engine.treasure.events import Doors, DoorTaken, Fork, RunEnded, TreasureEvent, Way, WentHome
from engine.treasure.rules import fill_temple, meet, reach_fork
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
        return reach_fork(done + 1, stages, self.hero, self.gold, self.temple[done].open)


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
        met = meet(fork.stage, room, fork.hero)
        gold = 0 if met.fatal else fork.gold + met.loot
        state = replace(state, hero=met.entered.after, gold=gold)
        step = DoorTaken(fork, way, met, gold, state.fork)
    if state.fork:
        return state, (step,)
    fell = has_fallen(state.hero.hit_points)
    return state, (step, RunEnded(fell, state.gold, state.temple, state.ways))
