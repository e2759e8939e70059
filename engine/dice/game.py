"""A dice game from its first round to its cipher."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from engine.cipher import cipher
from engine.dice.events import DiceEvent, GameLost, Player, RoundPlayed, Throw, Turn
from engine.dice.rules import compare, has_lost, move_letters, roll_dice
from engine.dice.settings import DiceSettings
from engine.game import IllegalChoice, play_out
from engine.rng import Generator, Place

type Roll = Literal["roll"]

ROLL: Final = "roll"


@dataclass(frozen=True, slots=True)
class DiceState:
    settings: DiceSettings
    draws: Place
    rounds: int = 0
    held: tuple[int, int] = 0, 0  # letters: the visitor's, the computer's

    @property
    def loser(self) -> Player | None:
        for player, held in zip(Player, self.held, strict=True):
            if has_lost(held, len(self.settings.word)):
                return player
        return None


def start(settings: DiceSettings) -> DiceState:
    return DiceState(settings, Generator(settings.seed).place)


def choices(state: DiceState) -> tuple[Roll, ...]:
    return () if state.loser else (ROLL,)


def mover(state: DiceState) -> int:
    return 0


def apply(state: DiceState, choice: Roll) -> tuple[DiceState, tuple[DiceEvent, ...]]:
    if choice not in choices(state):
        raise IllegalChoice(choice)
    settings, generator = state.settings, Generator.resume(state.draws)
    mediator, visitor, computer = (Throw(roll_dice(generator, settings.sides)) for _ in range(3))
    played = RoundPlayed(
        state.rounds + 1,
        mediator,
        _turn(state.held[0], visitor, computer, mediator),
        _turn(state.held[1], computer, visitor, mediator),
    )
    held = played.visitor.after, played.computer.after
    state = DiceState(settings, generator.place, played.number, held)
    if loser := state.loser:
        return state, (played, GameLost(loser, state.rounds, cipher(settings.word, settings.key)))
    return state, (played,)


def play(settings: DiceSettings) -> Iterator[DiceEvent]:
    from engine.dice import game

    return play_out(game, start(settings))


def _turn(held: int, own: Throw, other: Throw, mediator: Throw) -> Turn:
    took, over_mediator = compare(own.total, other.total, mediator.total)
    after, gave_back = move_letters(held, took, over_mediator)
    return Turn(own.dice, held, took, over_mediator, gave_back, after)
