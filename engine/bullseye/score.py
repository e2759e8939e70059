"""A finished game measured against best play."""

from collections.abc import Iterable
from statistics import fmean
from typing import TYPE_CHECKING

from engine.analysis import TOLERANCE, Analysis, analyse
from engine.bullseye import game
from engine.bullseye.events import BullseyeEvent, ChoiceMade, TargetSet
from engine.bullseye.players import choice_values
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import THROW_ALL, Choice
from engine.bullseye.values import WinningChances

if TYPE_CHECKING:
    from engine.bullseye.solver import Solution

PERFECT = 100


def look_back(
    solution: Solution, settings: BullseyeSettings, events: Iterable[BullseyeEvent], seat: int
) -> Analysis[game.State, Choice]:
    made = (
        event.choice if isinstance(event, ChoiceMade) else THROW_ALL
        for event in events
        if isinstance(event, TargetSet | ChoiceMade)
    )
    return analyse(game, WinningChances(solution, seat), game.start(settings), made, seat)


def score(solution: Solution, analysis: Analysis[game.State, Choice]) -> int:
    """100 for best play alone, and 0 for choices that cost as much as choosing blindly would."""
    if analysis.own_cost < TOLERANCE:
        return PERFECT
    blind_cost = sum(
        move.before - fmean(choice_values(solution, move.state).values())
        for move in analysis.moves
        if move.own
    )
    return max(0, int(PERFECT * (1 - analysis.own_cost / blind_cost)))
