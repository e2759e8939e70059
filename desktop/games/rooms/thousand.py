"""A thousand heroes stream through a row of halls. Each drops a shield where the walk ends."""

import math
from collections.abc import Sequence

from desktop.games.temple.actors import HERO_HEIGHT, hero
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
from desktop.ui.look import CREAM, GOLD, GROUND, ORANGE, TEAL
from desktop.ui.phrases import at_most, percent, tr
from engine.progress import Progress
from engine.rooms.census import rooms_census
from engine.rooms.odds import rooms_odds

_HALLS, _MONSTERS = 5, 7
_HALL_ASPECT = 2
_WIDEST_STRIDE = 26  # degrees


def _play(setup: Setup, seeds: range, progress: Progress) -> Results:
    walks, odds = rooms_census(setup.size, progress, seeds), rooms_odds(setup.size)
    outcomes = list(
        map(Outcome, walks.rooms_entered.tolist(), (walks.final_hp > 0).tolist(), strict=True)
    )
    chance = percent(odds.survival, 1) if odds.exact else at_most(odds.survival)
    return Results(outcomes, odds.endings[1:].tolist(), odds.survival, chance)


def _draw_halls(canvas: Canvas, box: Box, stretches: Sequence[Box]) -> None:
    *rooms, terrace = stretches
    for index, room in enumerate(rooms):
        _draw_backdrop(canvas, f"hall-{index % _HALLS}", room)
        size = min(room.w * 0.8, box.h * 0.52)
        monster = Box.around(room.cx, room.y + room.h * 0.74 - size / 2, size, size)
        draw_crop(canvas, f"monster-{index % _MONSTERS}", monster, monster)
    _draw_backdrop(canvas, "victory", terrace)
    for stretch in stretches[1:]:
        canvas.fill(Box(stretch.x - 3, box.y, 6, box.h), GROUND)


def _draw_backdrop(canvas: Canvas, name: str, box: Box) -> None:
    height = max(box.h, box.w / _HALL_ASPECT)
    draw_crop(canvas, name, Box.around(box.cx, box.cy, height * _HALL_ASPECT, height), box)


def _draw_hero(canvas: Canvas, box: Box, _: Setup, pose: int) -> None:
    stride = _WIDEST_STRIDE * math.sin(math.tau * pose / POSES)
    _shadow, *parts = hero(box.cx, box.bottom, box.h / HERO_HEIGHT, stride=stride)
    for part in parts:
        part.draw(canvas)


def _draw_shield(canvas: Canvas, box: Box, won: bool) -> None:
    if won and box.w > LARGE_TOKEN:
        canvas.panel(box, TEAL, GOLD, ROUND, box.w * 0.08)
        canvas.icon("horse", box.inset(box.w * 0.26), GROUND)
        return
    canvas.fill(box, TEAL if won else ORANGE, ROUND)
    canvas.fill(box.inset(box.w * (0.36 if won else 0.24)), CREAM if won else GROUND, ROUND)


THOUSAND = Thousand(
    play=_play,
    question=tr("{count} heroes set out. How many get through?", count=GAMES),
    legend=tr("Each shield marks where one walk ended."),
    verdict=lambda wins, guess: tr(
        "{wins} got through. You guessed {guess}.", wins=wins, guess=guess
    ),
    steps=tr("Room in which the hero falls"),
    most_piles=10,
    sound="door",
    scenery=Scenery(_draw_halls, _draw_hero, _draw_shield, runner_height=0.3, lanes=(0.82, 0.98)),
    goal=tr("Through"),
)
