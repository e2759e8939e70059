"""A game as the specifications' lines of text."""

from collections.abc import Iterator

from engine.dice import game as dice
from engine.dice.events import GameLost, Player, RoundPlayed
from engine.dice.settings import DiceSettings, format_sides

WELCOME = "Welcome to the game of HorseDiceCipher!"
ASK_NAME = "Please enter in your name player one: "
ASK_SEED = "Please enter a seed value: "
ASK_SIDES = "Please enter the sides of the dice to use: "
ASK_WORD = "Please enter a word to use for the game: "
ASK_KEY = "Please enter a key to use for the game: "


def dice_transcript(settings: DiceSettings) -> Iterator[str]:
    """The whole dialogue, as if the answers had been typed."""
    yield WELCOME
    yield ASK_NAME + settings.name
    yield ASK_SEED + str(settings.seed)
    yield ASK_SIDES + format_sides(settings.sides)
    yield ASK_WORD + settings.word
    yield ASK_KEY + settings.key
    yield from dice_lines(settings)


def dice_lines(settings: DiceSettings) -> Iterator[str]:
    names = {Player.VISITOR: settings.name, Player.COMPUTER: "Computer"}
    yield "-" * 52
    yield "The game of HorseDiceCipher is beginning now!"
    for event in dice.play(settings):
        match event:
            case RoundPlayed(number, mediator):
                yield f"Round {number} of dice rolls is starting now!"
                throws = [(names[player], event.turn(player)) for player in Player]
                for name, throw in [("Mediator", mediator), *throws]:
                    yield f"{name} has rolled all three dice... their sum is {throw.total}"
                for name, turn in throws:
                    yield f"{name}'s word is currently {settings.word[: turn.after]}".rstrip()
            case GameLost(loser, _, working):
                yield f"{names[loser]} has lost the game...their word will now be ciphered!"
                if working.full_key != working.key:
                    yield "New key is being created to match the length of the word..."
                    yield f"Updated key is now {working.full_key}"
                yield f"{names[loser]}'s original word was {working.text}"
                yield f"{names[loser]}'s encrypted word is now {working.result}"
