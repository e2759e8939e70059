"""What is seen and heard at each second of an event: cause first, then effect."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from desktop.games.bullseye.sight import (
    Arrow,
    Hand,
    Letter,
    Range,
    Sight,
    Spread,
    at_rest,
    with_seat,
)
from desktop.ui.motion import through
from engine.bullseye.events import (
    BullseyeEvent,
    ChoiceMade,
    DiceThrown,
    GameLost,
    RoundSettled,
    TargetSet,
)
from engine.bullseye.table import THROW_ALL, Choice, Table, landings
from engine.dice.settings import Sides

TUMBLE = 0.75
_IMPACT = 0.2
_PLANT = TUMBLE, TUMBLE + 0.3
_FLY = TUMBLE, TUMBLE + 0.3
_MEASURE = _FLY[1], _FLY[1] + 0.2
_CHEER = _FLY[1], _FLY[1] + 1.0
_PICK = 0.22  # for each die that a machine picks up
_PONDER = 0.55  # for the visitor to see what it picked
_TILE = 0.35, 0.95
_LAST_LOOK = 0.9


class Act(NamedTuple):
    seconds: float
    cues: tuple[tuple[float, str], ...]
    sight: Callable[[float], Sight]


def stage(event: BullseyeEvent, sides: Sides, machines: Collection[int]) -> Act:
    """`machines` are the seats whose picking up has yet to be shown."""
    match event:
        case TargetSet(after=table):
            cues = (_IMPACT, "dice"), (_PLANT[1] - 0.05, "tile")
            return Act(_PLANT[1], cues, partial(_planting, table))
        case DiceThrown(after=table, seat=seat):
            return _throw(table, seat, THROW_ALL, None)
        case ChoiceMade():
            return _choice(event, sides, event.seat in machines)
        case RoundSettled():
            moves = event.before.held != event.after.held
            landing = ((_TILE[1] - 0.04, "tile"),) if moves else ()
            return Act(_TILE[1] if moves else _TILE[0], landing, partial(_settling, event))
        case GameLost(after=table):
            return Act(_LAST_LOOK, (), lambda _: judged(table))


def opening(sides: Sides) -> Sight:
    """The table before the first throw, laid out to show what the game is about."""
    dice = Hand((2, sides[1] // 2, sides[2] - 1), counted=False)
    return Sight(Range(sum(dice.dice)), dice, (dice, dice), held=(0, 0), turn=None)


def choosing(table: Table, seat: int, sides: Sides, picked: Choice) -> Sight:
    """A seat holds some dice up, and sees where they could land."""
    sight, dice = at_rest(table), table.hands[seat]
    spread = Spread(seat, landings(sides, dice, picked)) if picked else None
    return sight._replace(
        range=sight.range._replace(spread=spread),
        hands=with_seat(sight.hands, seat, Hand(dice, picked=picked)),
    )


def judged(table: Table) -> Sight:
    sight, first, second = at_rest(table), table.miss(0), table.miss(1)
    farther = None if first == second else int(second > first)
    return sight._replace(range=sight.range._replace(farther=farther))


def _planting(table: Table, now: float) -> Sight:
    sight = at_rest(table)
    return sight._replace(
        range=sight.range._replace(planted=through(now, _PLANT)),
        mediator=_tumbling(table.mediator, THROW_ALL, now),
    )


def _choice(event: ChoiceMade, sides: Sides, by_machine: bool) -> Act:
    seat, choice = event.seat, event.choice
    lead_in = len(choice) * _PICK + _PONDER if by_machine else 0
    if not choice:
        sight = at_rest(event.before)
        hands = with_seat(sight.hands, seat, sight.hands[seat]._replace(kept=True))
        return Act(lead_in or _PICK, ((0, "tick"),), lambda _: sight._replace(hands=hands))
    spread = choosing(event.before, seat, sides, choice).range.spread
    throw = _throw(event.after, seat, choice, spread)

    def sight_at(now: float) -> Sight:
        if now < lead_in:
            return choosing(event.before, seat, sides, choice[: int(now / _PICK) + 1])
        return throw.sight(now - lead_in)

    picks = [(count * _PICK, "tick") for count in range(len(choice)) if by_machine]
    cues = *picks, *((lead_in + when, sound) for when, sound in throw.cues)
    return Act(lead_in + throw.seconds, cues, sight_at)


def _throw(table: Table, seat: int, thrown: Choice, spread: Spread | None) -> Act:
    dice, hit = table.hands[seat], table.miss(seat) == 0

    def sight_at(now: float) -> Sight:
        sight = at_rest(table)
        flown, cheered = through(now, _FLY), through(now, _CHEER) % 1 * hit
        arrow = Arrow(sum(dice), flown, through(now, _MEASURE), cheered) if flown else None
        return sight._replace(
            range=sight.range._replace(
                arrows=with_seat(sight.range.arrows, seat, arrow),
                spread=spread if now < _MEASURE[1] else None,
            ),
            hands=with_seat(sight.hands, seat, _tumbling(dice, thrown, now)),
            turn=seat,
        )

    cues = (_IMPACT, "dice"), (_FLY[1] - 0.03, "prize" if hit else "tile")
    return Act((_CHEER if hit else _MEASURE)[1], cues, sight_at)


def _tumbling(dice: tuple[int, ...], thrown: Choice, now: float) -> Hand:
    return Hand(dice, thrown, now) if now < TUMBLE else Hand(dice)


def _settling(event: RoundSettled, now: float) -> Sight:
    share = through(now, _TILE)
    if share in (0, 1):
        return judged(event.after if share else event.before)
    sight = judged(event.before)
    letters = [Letter(seat, event.after.held[seat], 1 - share) for seat in event.givers]
    if event.taker is not None:
        letters.append(Letter(event.taker, event.before.held[event.taker], share))
    first, second = map(min, event.before.held, event.after.held, strict=True)
    return sight._replace(held=(first, second), letters=tuple(letters))
