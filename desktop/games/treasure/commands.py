"""Treasure Run on the command line."""

from argparse import Namespace

from desktop.system.terminal import Menu, checked, print_figures
from engine.treasure.settings import QUICK_STAGES, parse_stages


def add_commands(menu: Menu) -> None:
    odds = menu.odds("Treasure Run")
    odds.add_argument(
        "--stages",
        type=checked(parse_stages),
        default=QUICK_STAGES,
        help="3 to 10 (default: %(default)s)",
    )
    odds.set_defaults(run=_print_odds)


def _print_odds(options: Namespace) -> None:
    from engine.treasure.solver import MeanGold, blind_play, careful_play

    stages = options.stages
    print_figures(
        stages=stages,
        mean_gold=MeanGold(stages).at_start,
        mean_gold_careful=MeanGold(stages, careful_play).at_start,
        mean_gold_blind=MeanGold(stages, blind_play).at_start,
    )
