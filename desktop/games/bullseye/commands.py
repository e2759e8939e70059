"""Bullseye on the command line."""

from argparse import Namespace
from dataclasses import asdict

from desktop.system.terminal import Menu, checked, print_figures
from engine.bullseye.settings import parse_letters, parse_sides
from engine.dice.settings import format_sides


def add_commands(menu: Menu) -> None:
    odds = menu.odds("Bullseye")
    odds.add_argument("--sides", type=checked(parse_sides), required=True, help="as 6x6x6")
    odds.add_argument("--letters", type=checked(parse_letters), required=True, help="2 to 5")
    odds.set_defaults(run=_print_odds)


def _print_odds(options: Namespace) -> None:
    from engine.bullseye.odds import bullseye_odds
    from engine.bullseye.solver import solve

    odds = bullseye_odds(solve(options.sides, options.letters))
    print_figures(sides=format_sides(options.sides), letters=options.letters, **asdict(odds))
