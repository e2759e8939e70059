"""The ending's scene: the winner in laurels, and the loser's word turning into its code."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple, Protocol

from desktop.play.actors import Actor, Burst, tag
from desktop.play.cipher.tile_lines import Tile
from desktop.play.stage import Stage
from desktop.ui.box import Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.flourishes import draw_laurel
from desktop.ui.look import CREAM, GOLD, GROUND, MUTED, ORANGE, TEAL
from desktop.ui.motion import arc, ease_out, through
from desktop.ui.panel import area
from desktop.ui.phrases import Text
from engine.cipher import Working

SECONDS = 7.0

_RISING, _LOCKING = (0, 0.6), (2.6, 3.4)  # seconds
_PORTAL_HEIGHT, _PORTAL_WIDTH = 385, 440  # of both backdrops' opening, in their own units
_FIREWORKS = (-520, 0.3), (500, 0.8), (-330, 1.4), (360, 1.9)  # beside the middle; when
_FLAKES, _DROPS = 44, 26
_CONFETTI = GOLD, TEAL, ORANGE, "#C8452F", "#6A62C8"


class Rival(Protocol):
    @property
    def name(self) -> Text: ...
    @property
    def colour(self) -> str: ...
    @property
    def bust(self) -> str: ...


class Verdict(NamedTuple):
    winner: Rival
    loser: Rival
    won: bool  # by a visitor
    working: Working  # of the loser's word
    facts: Text
    headline: Text = ""  # empty: who wins


def actors(stage: Stage, verdict: Verdict, now: float) -> list[Actor]:
    box, zoom = area(stage), stage.zoom
    rack_height = min(110, box.w / (len(verdict.working.text) + 3), stage.floor / 4)
    rack = Box.around(box.cx, box.h - rack_height / 2 - 26, box.w, rack_height)
    size = min(_PORTAL_WIDTH * zoom, rack.y - 40)
    middle = max(stage.floor - _PORTAL_HEIGHT * zoom, size / 2 + 8)
    medal = Box.around(box.cx, middle, size, size)
    winner = verdict.winner
    name = tag(stage.look, winner.name, box.cx, min(medal.bottom + 44, rack.y - 14), winner.colour)
    bursts = [
        Burst(Box.around(box.cx + beside * zoom, medal.y + 70, 300, 300), GOLD, share)
        for beside, start in _FIREWORKS
        if verdict.won and 0 < (share := through(now, (start, start + 0.8))) < 1
    ]
    return [
        *weather(box, verdict.won, now),
        *bursts,
        Medal(medal, winner.bust, ease_out(through(now, _RISING))),
        name,
        *_rack(rack, verdict, through(now, _LOCKING)),
    ]


def weather(box: Box, fair: bool, now: float) -> Iterator[Actor]:
    scatter = Random(1)
    for index in range(_FLAKES if fair else _DROPS):
        across, phase, speed = scatter.random(), scatter.random(), scatter.uniform(0.7, 1.3)
        fallen = (phase + now * speed * (0.2 if fair else 1.1)) % 1
        x, y = across * box.w, fallen * box.h
        if fair:
            flutter = now * 5 * speed + index
            flake = Box.around(x + 18 * math.sin(flutter / 2), y, 18, 14 + 10 * math.sin(flutter))
            yield _Flake(flake, _CONFETTI[index % len(_CONFETTI)])
        else:
            yield _Drop(Box.around(x - y * 0.3, y, 18, 60))


def _rack(row: Box, verdict: Verdict, locked: float) -> Iterator[Actor]:
    """The loser, the word and a lock. The tiles turn over together, so no mixture shows."""
    steps, colour = verdict.working.steps, verdict.loser.colour
    bust, *cells, lock = row.cells(len(steps) + 2, row.h / 1.25, gap=2)
    yield _Plaque(row.centred(lock.right - bust.x + 70).inset(0, -10), colour)
    yield _Bust(bust.moved(-14, 0).fitted(), verdict.loser.bust)
    for step, cell in zip(steps, cells, strict=True):
        tile = Tile(step.result.upper(), colour) if locked > 0.5 else Tile(step.symbol.upper())
        yield _Turning(cell, tile, max(0.05, 1 - arc(locked)))
    yield _Lock(lock.moved(10, 0), locked == 1)


class Medal(NamedTuple):
    bounds: Box
    bust: str
    risen: float

    def draw(self, canvas: Canvas) -> None:
        box = self.bounds
        with canvas.at(box.cx, box.cy, scale=0.6 + 0.4 * self.risen, opacity=self.risen):
            canvas.cached(f"medal {self.bust}", box.moved(-box.cx, -box.cy), self._draw_whole)

    def _draw_whole(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, GROUND, GOLD, ROUND, 6)
        canvas.art(self.bust, box.inset(box.w * 0.15))
        draw_laurel(canvas, box.inset(box.w * 0.03))


class _Bust(NamedTuple):
    bounds: Box
    art: str

    def draw(self, canvas: Canvas) -> None:
        canvas.art(self.art, self.bounds)


class _Plaque(NamedTuple):
    bounds: Box
    colour: str

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.bounds, GROUND, self.colour, 28, 3)


class _Turning(NamedTuple):
    bounds: Box
    tile: Tile
    squeeze: float

    def draw(self, canvas: Canvas) -> None:
        box = self.bounds
        with canvas.at(box.cx, box.cy):
            canvas.painter.scale(self.squeeze, 1)
            canvas.cached(repr(self.tile), box.moved(-box.cx, -box.cy), self.tile.draw)


class _Lock(NamedTuple):
    bounds: Box
    shut: bool

    def draw(self, canvas: Canvas) -> None:
        icon, colour = ("lock", GOLD) if self.shut else ("lock-open", MUTED)
        canvas.icon(icon, self.bounds.centred(h=self.bounds.w * 0.7), colour)


class _Flake(NamedTuple):
    bounds: Box
    colour: str

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.bounds, self.colour, 4)


class _Drop(NamedTuple):
    bounds: Box

    def draw(self, canvas: Canvas) -> None:
        canvas.cached("raindrop", self.bounds, _draw_drop)


def _draw_drop(canvas: Canvas, box: Box) -> None:
    canvas.line(box.right, box.y, box.x, box.bottom, canvas.pen(CREAM, 2.5, 0.45))
