"""HorseDiceCipher on the command line."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from desktop.system.terminal import Menu, ask, checked, print_figures, progress_bar
from engine.cipher import parse_key
from engine.dice.settings import (
    WORD_LENGTHS,
    DiceSettings,
    format_sides,
    parse_name,
    parse_sides,
    parse_word,
)
from engine.errors import Reason
from engine.fields import parse_number, parse_seed

_TITLE = "HorseDiceCipher"


def add_commands(menu: Menu) -> None:
    menu.console(_TITLE).set_defaults(run=_play)
    odds = menu.odds(_TITLE)
    odds.set_defaults(run=_print_odds)
    _add_setup(odds, required=True)
    _add_setup(menu.census(_print_census, "sides", "letters"), required=False)


def _add_setup(parser: ArgumentParser, required: bool) -> None:
    parser.add_argument("--sides", type=checked(parse_sides), required=required, help="as 3x3x3")
    parser.add_argument("--letters", type=checked(_parse_letters), required=required, help="1 to 7")


def _parse_letters(text: str) -> int:
    return parse_number(text, WORD_LENGTHS, Reason.WORD_LENGTH, Reason.WORD_LENGTH)


def _play(_: Namespace) -> None:
    from desktop.games.dice import transcript

    print(transcript.WELCOME)
    name = ask(transcript.ASK_NAME, parse_name)
    seed = ask(transcript.ASK_SEED, parse_seed)
    sides = ask(transcript.ASK_SIDES, parse_sides)
    word = ask(transcript.ASK_WORD, parse_word)
    key = ask(transcript.ASK_KEY, lambda text: parse_key(text, word))
    print(*transcript.dice_lines(DiceSettings(name, seed, sides, word, key)), sep="\n", flush=True)


def _print_odds(options: Namespace) -> None:
    from engine.dice.odds import dice_odds

    sides, letters = options.sides, options.letters
    print_figures(sides=format_sides(sides), letters=letters, **asdict(dice_odds(sides, letters)))


def _print_census(options: Namespace) -> None:
    from engine.dice.census import dice_census
    from engine.dice.odds import dice_odds

    sides, letters = options.sides, options.letters
    with progress_bar() as progress:
        census = dice_census(sides, letters, progress)
    print_figures(
        sides=format_sides(sides),
        letters=letters,
        games=len(census.seeds),
        total_rounds=census.total_rounds,
        mean_rounds=census.mean_rounds,
        ideal_mean_rounds=dice_odds(sides, letters).mean_rounds,
        visitor_losses=census.visitor_losses,
        split_errors=census.split_errors,
        longest_rounds=census.longest_rounds,
        longest_seed=census.longest_seed,
        lengths=census.lengths,
    )
