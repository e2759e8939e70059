from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.play.review.record import Review
from desktop.play.review.replay import ReplayScreen
from desktop.play.review.screen import ReviewScreen, verdicts
from desktop.play.review.standing import StandingRow
from desktop.play.review.trail import legs
from desktop.store.visits import Standing
from desktop.ui.label import Label
from desktop.ui.panel import descendants
from desktop.ui.phrases import number
from engine.analysis import Analysis, Move


def review(*values, drawn=None):
    """From 50, a move for each (own, value once chosen, value after its luck)."""
    moves, before = [], 50
    for own, chosen, after in values:
        choice = "best" if chosen == before else "worse"
        moves.append(Move(len(moves), own, choice, "best", before, chosen, after))
        before = after

    def draw(canvas, box, *moment):
        drawn.append(moment)

    analysis = Analysis(50, 50, tuple(moves))
    return Review(analysis, "Points", number, 100, lambda _, choice: choice, draw, grain=1)


@pytest.mark.parametrize(
    ("moves", "sentences"),
    [
        ([(True, 50, 70)], ["Good luck gave you 20.", "Every choice you made was the best!"]),
        ([(True, 40, 10)], ["Bad luck cost you 30.", "Your choices cost you 10."]),
        (
            [(True, 49.8, 50)],
            ["Good and bad luck evened out.", "Your choices were almost perfect!"],
        ),
        (
            [(True, 45.4, 45), (False, 49.6, 60)],
            [
                "Good luck gave you 10.",
                "Your choices cost you 5.",
                "Your rival’s choices gave you 5.",
            ],
        ),
    ],
)
def test_one_sentence_on_each_cause(qapp, moves, sentences):
    assert [str(sentence) for *_, sentence in verdicts(review(*moves))] == sentences


def test_the_rounded_figures_add_up(qapp):
    assert sum(change for _, change, _ in verdicts(review((True, 45.4, 55.8)))) == 56 - 50


def test_the_trail_is_unbroken_from_the_start_to_the_result():
    trail = list(legs(review((True, 40, 45), (False, 45, 30), (True, 0, 0)).analysis))
    assert (trail[0].before, trail[-1].after) == (50, 0)
    assert all((a.end, a.after) == (b.start, b.before) for a, b in pairwise(trail))
    assert [leg.size for leg in trail if leg.costliest] == [30]


def test_one_tap_on_the_chart_replays_the_costliest_choice_beside_the_best(robot):
    drawn = []
    game = review((True, 45, 60), (True, 40, 40), (True, 40, 40), drawn=drawn)
    robot.exhibit.screens.push(screen := ReviewScreen(robot.exhibit, game, lambda: None))
    robot.wait(lambda: not screen.is_playing())
    spot = screen.chart.costliest_mark.centre * screen.look.scale
    point = screen.chart.mapTo(robot.window, spot).toPoint()
    QTest.mouseClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    robot.on(ReplayScreen)
    robot.wait(lambda: {(1, "worse", 1), (1, "best", 1)} <= set(drawn))


def test_a_perfect_game_has_no_choice_to_replay(robot):
    robot.exhibit.screens.push(ReviewScreen(robot.exhibit, review((True, 50, 0)), lambda: None))
    with pytest.raises(LookupError):
        robot.button("Costliest choice")


@pytest.mark.parametrize(
    ("standing", "hinted", "said"),
    [
        (Standing(40, 9, 9), False, ["Today’s best score!"]),
        (Standing(70, 13, 20), False, ["Today’s best: 70", "Better than 6 of 10 games here"]),
        (Standing(40, 20, 20), True, ["Today’s best: 40", "Games with hints set no record."]),
        (Standing(None, 0, 0), False, []),
    ],
)
def test_a_score_of_40_among_the_others(robot, standing, hinted, said):
    row = StandingRow(robot.screen, standing, 40, number, hinted=hinted)
    assert [label.text() for label in descendants(row, Label)] == said
