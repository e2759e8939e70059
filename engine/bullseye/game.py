"""A game of Bullseye, one choice at a time."""

from dataclasses import dataclass, replace
from random import Random

from engine.bullseye.events import (
    BullseyeEvent,
    ChoiceMade,
    DiceThrown,
    GameLost,
    RoundSettled,
    TargetSet,
)
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import CHOICES, THROW_ALL, Choice, Dice, Table, move_letters, other
from engine.cipher import cipher
from engine.game import IllegalChoice

_THROWS_A_ROUND = 5


@dataclass(frozen=True, slots=True)
class State:
    """It holds no die before it is thrown."""

    settings: BullseyeSettings
    table: Table


@dataclass(frozen=True, slots=True)
class _Draws:
    """A round's 15 dice. The leader's throws come first in each pair."""

    mediator: Dice
    first: tuple[Dice, Dice]
    second: tuple[Dice, Dice]


def start(settings: BullseyeSettings) -> State:
    return State(settings, Table())


def choices(state: State) -> tuple[Choice, ...]:
    """Between rounds the only choice is to throw, which begins the next."""
    if state.settings.letters in state.table.held:
        return ()
    return (THROW_ALL,) if state.table.turn is None else CHOICES


def mover(state: State) -> int:
    """The first seat begins each round, whoever leads it."""
    return state.table.turn or 0


def apply(state: State, choice: Choice) -> tuple[State, tuple[BullseyeEvent, ...]]:
    if choice not in choices(state):
        raise IllegalChoice(choice)
    settings, table = state.settings, state.table
    if table.turn is None:
        events = _begin_round(settings, table)
    else:
        events = _finish_turn(settings, table, table.turn, choice)
    return State(settings, events[-1].after), events


def _begin_round(settings: BullseyeSettings, table: Table) -> tuple[BullseyeEvent, ...]:
    draws = _draw(settings, table.round + 1)
    aimed = Table(table.round + 1, table.held, draws.mediator)
    return TargetSet(table, aimed), _first_throw(aimed, aimed.leader, draws)


def _first_throw(table: Table, seat: int, draws: _Draws) -> DiceThrown:
    thrown = _with_hand(table, seat, draws.first[seat != table.leader])
    return DiceThrown(table, replace(thrown, turn=seat), seat)


def _finish_turn(
    settings: BullseyeSettings, table: Table, seat: int, choice: Choice
) -> tuple[BullseyeEvent, ...]:
    draws = _draw(settings, table.round)
    second = draws.second[seat != table.leader]
    hand = tuple(
        second[place] if place in choice else face for place, face in enumerate(table.hands[seat])
    )
    made = ChoiceMade(table, replace(_with_hand(table, seat, hand), turn=None), seat, choice)
    if seat == table.leader:
        return made, _first_throw(made.after, other(seat), draws)
    return made, *_settle(settings, made.after)


def _settle(settings: BullseyeSettings, table: Table) -> tuple[BullseyeEvent, ...]:
    first, second = table.miss(0), table.miss(1)
    held = move_letters(table.held[0], first, second), move_letters(table.held[1], second, first)
    after = replace(table, held=held)
    if settings.letters not in held:
        return (RoundSettled(table, after),)
    loser, working = held.index(settings.letters), cipher(settings.word, settings.key)
    return RoundSettled(table, after), GameLost(after, after, loser, working)


def _with_hand(table: Table, seat: int, hand: Dice) -> Table:
    return replace(table, hands=(hand, table.hands[1]) if seat == 0 else (table.hands[0], hand))


def _draw(settings: BullseyeSettings, round_number: int) -> _Draws:
    """Every round draws all of its dice, so no choice shifts a later one."""
    chance = Random(settings.seed)
    throws = [
        tuple(chance.randint(1, count) for count in settings.sides)
        for _ in range(round_number * _THROWS_A_ROUND)
    ]
    mediator, leader, leader_again, follower, follower_again = throws[-_THROWS_A_ROUND:]
    return _Draws(mediator, (leader, follower), (leader_again, follower_again))
