"""HorseDiceCipher's figures."""

from collections.abc import Callable
from enum import Enum
from typing import cast

from desktop.games.dice.thousand import THOUSAND
from desktop.play.charts.figure import Figure, Series, Shape, bulk, gap
from desktop.play.charts.study import Find, Seeds, SetupPages, Study, Topic
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.phrases import Text, joined, number, percent, tr
from engine.dice.census import DiceOrder, dice_census
from engine.dice.events import Player
from engine.dice.odds import DiceOdds, dice_odds
from engine.dice.settings import Sides, format_sides
from engine.progress import Progress

type Compared = list[tuple[Text, DiceOdds]]


def _describe(setup: Setup) -> Text:
    return joined(
        format_sides(cast(Sides, setup.sides), "×"), tr("%Ln letter(s)", n=setup.size), by=", "
    )


def _odds(setup: Setup) -> DiceOdds:
    return dice_odds(cast(Sides, setup.sides), setup.size)


def _comparing(tab: Text, figure: Callable[[Compared], Figure]) -> Topic:
    def of(*setups: Setup) -> Figure:
        return figure([(_describe(setup), _odds(setup)) for setup in setups])

    return Topic(tab, of, of)


def _ask(exhibit: Exhibit, setup: Setup) -> SetupPages:
    from desktop.games.dice.dice_page import DicePage

    page = DicePage(exhibit, cast(Sides, setup.sides), setup.size)
    return SetupPages([page], lambda: page.setup)


def _length(compared: Compared) -> Figure:
    odds = compared[0][1]
    sentence = tr(
        "A game lasts {mean} rounds on average: half are over by round {median}, "
        "90% by round {most} and 99% by round {nearly_all}.",
        mean=number(odds.mean_rounds, 1),
        median=odds.median_rounds,
        most=odds.rounds_90,
        nearly_all=odds.rounds_99,
    )
    if len(compared) > 1:
        sentence = tr(
            "A game lasts {mean} rounds on average, against {other} with the other set-up.",
            mean=number(odds.mean_rounds, 1),
            other=number(compared[1][1].mean_rounds, 1),
        )
    series = [
        Series(name, each.lengths[1:].tolist(), shape)
        for (name, each), shape in zip(compared, (Shape.BARS, Shape.LINE), strict=False)
    ]
    return _lengths_figure("length", tr("How long is a game?"), sentence, series)


def _lengths_figure(name: str, title: Text, sentence: Text, series: list[Series]) -> Figure:
    rounds = range(1, max(len(each.values) for each in series) + 1)
    drawn = bulk(*(each.values for each in series))
    return Figure(name, title, sentence, tr("Rounds"), tr("Chance"), rounds, series, drawn=drawn)


def _sums(compared: Compared) -> Figure:
    sums = compared[0][1].sums
    likeliest = max(sums, key=lambda total: round(sums[total], 12))
    places = range(min(sums), max(max(odds.sums) for _, odds in compared) + 1)
    sentence = tr(
        "No sum is likelier than {sum}: it comes in {chance} of all throws.",
        sum=likeliest,
        chance=percent(sums[likeliest]),
    )
    series = [
        Series(name, [odds.sums.get(total, 0) for total in places]) for name, odds in compared
    ]
    return Figure(
        "sums",
        tr("Which sums come up?"),
        sentence,
        tr("Sum of three dice"),
        tr("Chance"),
        places,
        series,
    )


def _letters(compared: Compared) -> Figure:
    odds = compared[0][1]
    sentence = tr(
        "You take a letter in {take} of rounds, and in {give} you may give one back.",
        take=percent(odds.take),
        give=percent(odds.give_back),
    )
    places = tr("Take a letter"), tr("Tie"), tr("Give one back")
    series = [
        Series(name, (each.take, 1 - 2 * each.take, each.give_back)) for name, each in compared
    ]
    return Figure(
        "letters",
        tr("How often do letters move?"),
        sentence,
        tr("In one round"),
        tr("Chance"),
        places,
        series,
    )


def _positions(setup: Setup) -> Figure:
    wins = 1 - _odds(setup).visitor_loses
    sentence = tr(
        "Your chance to win starts at one half. At the very worst it is {chance}.",
        chance=percent(float(wins.min())),
    )
    rows = [
        Series(tr("You hold {count}", count=held), row, Shape.GRID)
        for held, row in enumerate(wins.tolist())
    ]
    return Figure(
        "positions",
        tr("Who will win?"),
        sentence,
        tr("The Computer’s letters"),
        tr("Your letters"),
        range(len(rows)),
        rows,
        rows=range(len(rows)),
    )


class _Census:
    def __init__(self, setup: Setup, progress: Progress) -> None:
        self._census = census = dice_census(cast(Sides, setup.sides), setup.size, progress)
        odds = _odds(setup)
        sentence = tr(
            "Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, "
            "{errors} standard errors from half.",
            mean=number(census.mean_rounds, 2),
            ideal=number(odds.mean_rounds, 2),
            wins=percent(1 - census.visitor_losses / len(census.seeds), 2),
            errors=number(abs(census.split_errors), 1),
        )
        series = [
            Series(tr("Ideal"), odds.lengths[1:].tolist()),
            Series(tr("Real seeds"), census.lengths[1:].tolist(), Shape.LINE),
        ]
        self._figure = _lengths_figure(
            "census", tr("All {count} games", count=len(census.seeds)), sentence, series
        )

    def figures(self) -> list[Figure]:
        return [self._figure, gap(self._figure, tr("Rounds"))]

    def find(self, won: bool | None, order: Enum, limit: int) -> list[Find]:
        loser = None if won is None else Player.COMPUTER if won else Player.VISITOR
        return [
            Find(
                game.seed,
                game.loser is Player.COMPUTER,
                joined(
                    tr("%Ln round(s)", n=game.rounds),
                    tr("comeback from %Ln behind", n=game.comeback),
                    by=", ",
                ),
                (game.rounds, game.comeback),
            )
            for game in self._census.find(loser, DiceOrder(order), limit)
        ]


STUDY = Study(
    start=Setup("dice", (3, 3, 3), 7),
    quick=Setup("dice", (6, 6, 6), 3),
    describe=_describe,
    topics=(Topic(tr("Who wins?"), _positions), _comparing(tr("Sums"), _sums)),
    further=(_comparing(tr("Length"), _length), _comparing(tr("Letters"), _letters)),
    thousand=THOUSAND,
    ask=_ask,
    expect=lambda setup: (0.5, _odds(setup).mean_rounds),
    seeds=Seeds(
        _Census,
        orders={
            DiceOrder.LONGEST: tr("Longest"),
            DiceOrder.SHORTEST: tr("Shortest"),
            DiceOrder.COMEBACK: tr("Biggest comeback"),
        },
        find_columns=(tr("Rounds"), tr("Comeback")),
    ),
)
