"""Monster Battle on the command line."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from desktop.system.terminal import Menu, ask, checked, print_figures, progress_bar
from engine.fields import SEEDS, parse_seed
from engine.rooms.settings import RoomsSettings, parse_rooms

_TITLE = "Monster Battle"


def add_commands(menu: Menu) -> None:
    console = menu.console(_TITLE)
    console.add_argument("--seed", type=checked(parse_seed), help="1 to 999999 (default: any)")
    console.set_defaults(run=_play)
    odds = menu.odds(_TITLE)
    odds.set_defaults(run=_print_odds)
    _add_setup(odds, required=True)
    _add_setup(menu.census(_print_census, "rooms"), required=False)


def _add_setup(parser: ArgumentParser, required: bool) -> None:
    parser.add_argument("--rooms", type=checked(parse_rooms), required=required, help="2 to 9999")


def _play(options: Namespace) -> None:
    import random

    from desktop.games.rooms.transcript import rooms_lines

    print("Welcome to Monster Battle!")
    rooms = ask("Please enter the number of rooms: ", parse_rooms)
    settings = RoomsSettings(rooms, options.seed or random.choice(SEEDS))
    print(*rooms_lines(settings), sep="\n", flush=True)


def _print_odds(options: Namespace) -> None:
    from engine.rooms.odds import rooms_odds

    print_figures(rooms_asked=options.rooms, **asdict(rooms_odds(options.rooms)))


def _print_census(options: Namespace) -> None:
    from engine.rooms.census import rooms_census

    with progress_bar() as progress:
        census = rooms_census(options.rooms, progress)
    print_figures(
        rooms=options.rooms,
        games=len(census.seeds),
        survivors=census.survivors,
        survival=census.survival,
        endings=census.endings,
    )
