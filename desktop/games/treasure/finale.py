"""Home in the village with the sack, or a rest in a quiet hall without it."""

import math

from PySide6.QtWidgets import QWidget

from desktop.games.treasure.amounts import Amount, Badge, Symbol
from desktop.games.treasure.props import Ground, kneeling, sack, walking
from desktop.games.treasure.wording import gold
from desktop.play.actors import Actor, Burst, Shadow, Sprite
from desktop.play.stage import Stage
from desktop.play.views import Finale
from desktop.ui.box import Box
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column
from desktop.ui.look import CREAM, GOLD
from desktop.ui.motion import Pace, arc, ease_out, through
from desktop.ui.panel import area, descendants
from desktop.ui.phrases import sentences, tr
from desktop.ui.typeset import TITLE
from engine.treasure.events import RunEnded

# Seconds.
_WALKING, _CHEERING, _POURING = (0, 1.5), (1.5, 2.0), (1.7, 4.2)
_FIREWORKS = (-520, 520, 1.6), (420, 600, 2.1), (-220, 640, 2.6), (640, 480, 3.1)  # x, height, time
_GOLD_A_COIN = 2


class RunFinale(Finale):
    def __init__(self, screen: QWidget, pace: Pace, end: RunEnded) -> None:
        super().__init__(screen, pace)
        self._end, self._backdrop = end, "defeat" if end.fell else "homecoming"
        headline = tr("Home, with {gold}!", gold=gold(end.gold))
        if end.fell:
            headline = tr("The temple keeps its gold")
        self.stage = Stage(self)
        self.stage.prepare(self._backdrop)
        words = Card(self, Label(self, headline, TITLE.sized(52)))
        words.margin = 16, 6
        self._below = Column(self, words, gap=8, margin=(28, 0))
        self.add(self.stage, self._below)
        self.set_caption(headline)
        self.stage.resized.connect(self._place_actors)
        self.timeline.advanced.connect(self._place_actors)

    def add_standing(self, standing: QWidget) -> None:
        self._below.add(standing)
        self.set_caption(sentences(*(label.caption for label in descendants(self._below, Label))))

    def start(self) -> None:
        self.timeline.play(0.6 if self._end.fell else _POURING[1])

    def _place_actors(self) -> None:
        box = area(self.stage)
        ground = Ground(0, box.w, self.stage.floor, min(self.stage.unit * 1.15, box.w / 1450))
        scene = (
            _rest(ground) if self._end.fell else _welcome(ground, self._end.gold, self.timeline.now)
        )
        self.stage.present([(self._backdrop, 0)], scene)


def _rest(ground: Ground) -> list[Actor]:
    x = ground.x(0.5)
    return [
        sack(x - 290 * ground.unit, ground.floor, ground.unit * 1.3, 0),
        *kneeling(ground, x, 1.15),
    ]


def _welcome(ground: Ground, haul: int, now: float) -> list[Actor]:
    unit, floor, middle = ground.unit, ground.floor, ground.x(0.5)
    hero_x = middle - 380 * unit
    actors: list[Actor] = [Sprite("family", middle + 440 * unit, floor, 480 * unit, 480 * unit)]
    if (walked := through(now, _WALKING)) < 1:
        return actors + walking((-100 * unit, floor), (hero_x, floor), unit, walked, haul)
    cheered, poured = through(now, _CHEERING), through(now, _POURING)
    actors += [
        Shadow(Box.around(hero_x, floor, 330 * unit, 34 * unit)),
        Sprite("hero-victory", hero_x, floor - 60 * unit * arc(cheered), 392 * unit, 490 * unit),
        sack(middle, floor, unit * 1.3, haul, 0.7 + 0.3 * ease_out(cheered)),
        *_fountain(ground, haul, poured),
    ]
    for (dx, up, start), colour in zip(_FIREWORKS, (GOLD, CREAM) * 2, strict=True):
        if haul and 0 < (share := through(now, (start, start + 0.8))) < 1:
            actors.append(
                Burst(Box.around(middle + dx * unit, floor - up * unit, 330, 330), colour, share)
            )
    counted = Amount(Symbol.GOLD, round(haul * ease_out(poured)))
    return [*actors, Badge((counted,), middle, floor - 470 * unit, 96 * unit)]


def _fountain(ground: Ground, haul: int, share: float) -> list[Actor]:
    """Coins leap from the sack, and come to lie around it."""
    unit, middle, count = ground.unit, ground.x(0.5), haul // _GOLD_A_COIN
    actors: list[Actor] = []
    for index in range(count):
        launch = 0.7 * index / count
        if flown := through(share, (launch, launch + 0.3)):
            spread = math.sin(index * 2.4) * (130 + 5 * index)
            x = middle + spread * unit * flown
            rest = ground.floor + (14 + 20 * math.cos(index * 1.7)) * unit
            y = rest - (240 * (1 - flown) + 300 * arc(flown)) * unit
            actors.append(Sprite("coin", x, y, 56 * unit, 56 * unit, (0.5, 0.5)))
    return actors
