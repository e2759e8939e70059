"""Bullseye's figures: what skill is worth, and a map of best play."""

from functools import lru_cache

from desktop.games.bullseye.setup import QUICK
from desktop.play.charts.figure import Figure, Mark, Series, Shape
from desktop.play.charts.study import SetupPages, Study, Topic
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.look import CREAM, GOLD, ORANGE, TEAL
from desktop.ui.phrases import Text, joined, number, percent, tr
from engine.bullseye.odds import bullseye_odds, usual_choices
from engine.bullseye.players import foal_habit, never_again
from engine.bullseye.solver import Solution, solve
from engine.dice.settings import format_sides

# The smallest dice can miss by this much: the leader whatever the target, oneself for some.
_LEADERS_MISSES, _OWN_MISSES = range(6), range(10)


@lru_cache(maxsize=1)
def _solution(setup: Setup) -> Solution:
    assert setup.sides
    return solve(setup.sides, setup.size)


def _skill(setup: Setup) -> Figure:
    idle, foal, best = (
        bullseye_odds(_solution(setup), habit).leader_wins
        for habit in (never_again, foal_habit, None)
    )
    sentence = tr(
        "Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.",
        best=percent(best),
        idle=percent(idle),
    )
    ways = tr("Always keep"), tr("Like the Foal"), tr("Best play")
    wins = Series(tr("Chance to win"), (idle, foal, best))
    return Figure(
        "skill", tr("What is skill worth?"), sentence, tr("Way to play"), wins.name, ways, [wins]
    )


def _best_play(setup: Setup) -> Figure:
    leading, following = usual_choices(_solution(setup))
    rows: list[int | Text] = [tr("not yet"), *_LEADERS_MISSES]
    series = [
        Series(
            joined(tr("Rival’s distance"), number(row) if isinstance(row, int) else row, by=": "),
            counts[: len(_OWN_MISSES)],
            Shape.MAP,
            labels=[number(count) if count else "" for count in counts[: len(_OWN_MISSES)]],
        )
        for row, counts in zip(rows, (leading, *following), strict=False)
    ]
    throws = Mark(tr("One die"), CREAM), Mark(tr("Two dice"), GOLD), Mark(tr("Three dice"), ORANGE)
    return Figure(
        "best-play",
        tr("Keep or throw?"),
        tr("How many dice the Oracle most often throws again in round 1."),
        tr("Your distance"),
        tr("Rival’s distance"),
        _OWN_MISSES,
        series,
        key=[Mark(tr("Keep"), TEAL, "check"), *throws],
        rows=rows,
    )


def _describe(setup: Setup) -> Text:
    assert setup.sides
    return joined(format_sides(setup.sides, "×"), tr("%Ln letter(s)", n=setup.size), by=", ")


def _ask(exhibit: Exhibit, setup: Setup) -> SetupPages:
    from desktop.games.bullseye.dice_page import SetupPage

    page = SetupPage(exhibit, setup)
    return SetupPages([page], lambda: page.setup)


STUDY = Study(
    start=QUICK,
    describe=_describe,
    topics=(Topic(tr("Skill"), _skill), Topic(tr("Best play"), _best_play)),
    ask=_ask,
)
