"""A thousand dice games roll down a long tray. Each drops out at the round in which it ends."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtGui import QColor, QLinearGradient, QQuaternion

from desktop.games.table.render import Pose, draw_dice
from desktop.games.table.solids import solid
from desktop.play.charts.crop import draw_crop
from desktop.play.charts.thousand import (
    GAMES,
    LARGE_TOKEN,
    POSES,
    Outcome,
    Results,
    Scenery,
    Thousand,
)
from desktop.store.settings import Setup
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, GROUND, ORANGE, TEAL
from desktop.ui.phrases import percent, tr
from engine.dice.census import dice_census
from engine.dice.odds import dice_odds
from engine.dice.settings import Sides
from engine.progress import Progress

_EVEN = 0.5  # the rules are the same for both players
_HALL = Box(0, 0, 2400, 1200)
_FRIEZE = Box(550, 247, 8 * 146, 102)  # eight of the horses on the first hall's wall
_FIVE_PIPS = (-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)


def _play(setup: Setup, seeds: range, progress: Progress) -> Results:
    sides = cast(Sides, setup.sides)
    games = dice_census(sides, setup.size, progress, seeds)
    outcomes = list(
        map(Outcome, games.rounds.tolist(), (~games.visitor_lost).tolist(), strict=True)
    )
    exact = dice_odds(sides, setup.size).lengths[1:].tolist()
    return Results(outcomes, exact, _EVEN, percent(_EVEN))


def _draw_tray(canvas: Canvas, box: Box, stretches: Sequence[Box]) -> None:
    frieze, far_rim, floor, near_rim = box.rows(*(box.h * s for s in (0.28, 0.08, 0.56, 0.08)))
    _draw_frieze(canvas, frieze)
    light = QLinearGradient(0, floor.y, 0, floor.bottom)
    light.setStops([(0, QColor("#2A110E")), (0.25, QColor("#6A2C21")), (1, QColor("#84392A"))])
    canvas.painter.fillRect(floor.rect, light)
    for stretch in stretches[1:]:
        canvas.fill(Box(stretch.x - 1, floor.y, 2, floor.h), GOLD, alpha=0.25)
    for rim in far_rim, near_rim:
        canvas.fill(rim, "#8A4029")
        for x in range(round(rim.x) + 8, round(rim.right), 22):
            canvas.fill(Box.around(x, rim.cy, 5, 5), "#E2A25A", ROUND)


def _draw_frieze(canvas: Canvas, box: Box) -> None:
    zoom = box.h / _FRIEZE.h
    hall, frieze = (Box(*(side * zoom for side in part)) for part in (_HALL, _FRIEZE))
    for x in range(round(box.x), round(box.right), int(frieze.w) - 1):
        to_place = x - frieze.x, box.y - frieze.y
        draw_crop(canvas, "hall-0", hall.moved(*to_place), frieze.moved(*to_place))


def _draw_rolling_die(canvas: Canvas, box: Box, setup: Setup, pose: int) -> None:
    die = solid(max(cast(Sides, setup.sides)))
    turn = QQuaternion.fromAxisAndAngle(0.35, 1, 0.3, 360 * pose / POSES)
    unit = box.h / 2.7
    rolling = Pose(0, 0, 0, turn, value=1, settled=0)
    draw_dice(canvas, box.cx - unit * 0.15, box.cy + unit * 0.34, unit, [(die, rolling)])


def _draw_small_die(canvas: Canvas, box: Box, won: bool) -> None:
    canvas.fill(box, TEAL if won else ORANGE, box.w * 0.22)
    if won and box.w > LARGE_TOKEN:
        for across, down in _FIVE_PIPS:
            pip = box.inset(box.w * 0.41).moved(across * box.w / 4, down * box.w / 4)
            canvas.fill(pip, GROUND, ROUND)
    elif won:
        canvas.fill(box.inset(box.w * 0.38), GROUND, ROUND)
    else:
        canvas.fill(box.inset(box.w * 0.24), GROUND, box.w * 0.08)


THOUSAND = Thousand(
    play=_play,
    question=tr("You play {count} games. How many do you win?", count=GAMES),
    legend=tr("Each die is one whole game."),
    verdict=lambda wins, guess: tr("You won {wins}. You guessed {guess}.", wins=wins, guess=guess),
    steps=tr("Rounds"),
    most_piles=24,
    sound="dice",
    scenery=Scenery(
        _draw_tray, _draw_rolling_die, _draw_small_die, runner_height=0.27, lanes=(0.62, 0.95)
    ),
)
