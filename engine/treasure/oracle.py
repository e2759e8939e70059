"""Best play. The Oracle knows the odds, and never sees behind a closed door."""

from functools import cache

from engine.analysis import TOLERANCE
from engine.rooms.events import Room
from engine.treasure.events import Fork, Way
from engine.treasure.game import TreasureState
from engine.treasure.rules import ROOM_CHANCES, meet
from engine.treasure.solver import MeanGold


class Oracle:
    """A policy, and the `Values` that a run is analysed with."""

    def __init__(self, stages: int) -> None:
        self._mean_gold = MeanGold(stages)

    def __call__(self, state: TreasureState) -> Way:
        assert state.fork
        return self.best(state.fork)

    def best(self, fork: Fork) -> Way:
        """Among equals, a door that shows its room comes first."""
        worth = self.worth(fork)
        return next(way for way in Way if worth[way] >= max(worth.values()) - TOLERANCE)

    def worth(self, fork: Fork) -> dict[Way, float]:
        """The mean gold that each way leads to, with best play from there on."""
        return {
            Way.OPEN: self._beyond(fork, fork.shown.room),
            Way.CLOSED: sum(chance * self._beyond(fork, room) for room, chance in ROOM_CHANCES),
            Way.HOME: float(fork.gold),
        }

    def starting_value(self) -> float:
        return self._mean_gold.at_start

    def value(self, state: TreasureState) -> float:
        return max(self.worth(state.fork).values()) if state.fork else float(state.gold)

    def choice_value(self, state: TreasureState, way: Way) -> float:
        assert state.fork
        return self.worth(state.fork)[way]

    def _beyond(self, fork: Fork, room: Room) -> float:
        met = meet(fork.stage, room, fork.hero)
        return self._mean_gold.after(fork.stage, met.entered.after, fork.gold + met.loot)


@cache
def oracle(stages: int) -> Oracle:
    return Oracle(stages)
