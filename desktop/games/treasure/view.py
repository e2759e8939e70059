"""Two doors and a way home."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QWidget

from desktop.games.temple.gauges import PathMap, Vitals
from desktop.games.treasure.amounts import Amount, Badge, Symbol
from desktop.games.treasure.choreography import ARRIVAL, frame, script, slid, waiting
from desktop.games.treasure.encounter import points_change
from desktop.games.treasure.props import LEFT_TO_RIGHT, Ground
from desktop.games.treasure.signs import Sign
from desktop.games.treasure.wording import hint_decimals, outcome
from desktop.play.actors import Actor, Sprite
from desktop.play.playback import Moment
from desktop.play.review.pointer import Pointer
from desktop.play.stage import Stage
from desktop.play.views import Scene
from desktop.ui.box import Box
from desktop.ui.label import Label
from desktop.ui.layout import Card, Row
from desktop.ui.look import GOLD, LINE
from desktop.ui.motion import Pace, ease, through
from desktop.ui.panel import area, box_within
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import STRONG
from engine.treasure.events import DoorTaken, Fork, Step, Way

_HALLS = 5
_WAS_EMPTY = tr("That room was empty. Pick a door!")
_GOAL = tr("Bring home as much gold as you can!")


class _StageMap(PathMap):
    def heading(self, length: int) -> Text:
        return tr("Stage {number} of {stages}", number=self.here, stages=length)


class ForkView(Scene[Step]):
    chosen = Signal(object)
    """A Way, whose door or sign was pressed."""

    def __init__(self, parent: QWidget, pace: Pace, first: Fork, seed: int) -> None:
        super().__init__(parent, gap=6, margin=(0, 4))
        self._first, self._seed = first, seed
        self._moment: Moment[Step] = Moment()
        self._told: object = ()
        self._hint: dict[Way, float] = {}
        self.stage = Stage(self)
        self.vitals, self.map = Vitals(self), _StageMap(self, first.stages)
        self.news = Label(self, _GOAL, STRONG.coloured(GOLD), lines=2)
        news = Card(self, self.news)
        news.margin = 16, 4
        self.signs = {way: Sign(self, way, self.chosen.emit) for way in LEFT_TO_RIGHT}
        signs = Row(self, *self.signs.values(), gap=8, margin=(16, 0))
        signs.keep_direction()
        gauges = Row(
            self, self.vitals, news, self.map, shares=(5, 8, 6), gap=12, margin=(22, 2), stacks=True
        )
        self.add(gauges, self.stage, signs)
        self.pointer = Pointer(self, pace)
        self.stage.resized.connect(self._place_actors)

    @property
    def fork(self) -> Fork | None:
        """The choice on show, if everything is at rest."""
        _, step, now = self._moment
        if step is None:
            return self._first
        if isinstance(step, DoorTaken) and now >= script(step).seconds:
            return step.following
        return None

    @property
    def ground(self) -> Ground:
        return Ground.within(area(self.stage), self.stage.floor, self.look.text_scale)

    def way_box(self, way: Way) -> Box:
        return box_within(self, self.stage, self.ground.way_box(way))

    def spot_on(self, way: Way) -> Box:
        """Where a hand can point at a way without hiding what it shows."""
        door = self.way_box(way)
        return Box(door.cx, door.y + door.h * 0.3, door.w * 0.6, door.h * 0.7)

    def arrange(self, box: Box) -> None:
        self.pointer.cover()

    def tap(self, point: QPointF) -> None:
        for way in Way:
            if self.fork and self.way_box(way).inset(-12).rect.contains(point):
                self.chosen.emit(way)
                return
        super().tap(point)

    def show_hint(self, worth: dict[Way, float], notice: Text) -> None:
        """Each way's mean gold, until the next step."""
        self._hint = worth
        self.news.set_text(joined(tr("What you could expect from each way"), notice, by="\n"))
        self._place_actors()

    def present(self, moment: Moment[Step]) -> None:
        past, step, now = self._moment = moment
        fork, hero = self.fork, (step.fork if step else self._first).hero
        if not fork:
            self._hint = {}
        self._place_actors()
        arrived = struck = False
        if isinstance(step, DoorTaken):
            arrived, struck = now >= ARRIVAL, now >= points_change(step)[0]
            share = ease(through(now, points_change(step)))
            self.vitals.change(hero, step.met.entered.after, share)
        else:
            self.vitals.change(hero, hero, 1)
        if (step, arrived, struck, fork) != self._told:
            self._told = step, arrived, struck, fork
            seen = [
                each for each in (*past, step if arrived else None) if isinstance(each, DoorTaken)
            ]
            self.map.trace([each.met.entered for each in seen], at_next=bool(fork) or not arrived)
            self.news.set_text(_news(step, arrived, struck))
            for sign in self.signs.values():
                sign.offer(fork, step.way if step else None)
            here = step.fork.stage - (not struck) if step else 0
            self.stage.prepare(self._hall(here), self._hall(here + 1))

    def _hall(self, number: int) -> str:
        return f"hall-{(self._seed + 2 * number) % _HALLS}"

    def _place_actors(self) -> None:
        _, step, now = self._moment
        ground = self.ground
        if step is None:
            backdrops, actors = [(self._hall(0), 0.0)], waiting(ground, self._first)
        else:
            share, number = slid(step, now), step.fork.stage
            halls = (self._hall(number - 1), -share), (self._hall(number), 1 - share)
            backdrops = [(hall, offset) for hall, offset in halls if abs(offset) < 1]
            actors = frame(ground, step, now)
        self.stage.present(backdrops, [*actors, *self._hint_badges(ground)])

    def _hint_badges(self, ground: Ground) -> list[Actor]:
        actors: list[Actor] = []
        for way, worth in self._hint.items():
            door, size = ground.way_box(way), ground.numerals(60)
            is_best, y = worth == max(self._hint.values()), door.y + size
            amount = Amount(Symbol.GOLD, worth, decimals=hint_decimals(self._hint))
            actors.append(Badge((amount,), door.cx, y, size, GOLD if is_best else LINE))
            for art, side in [("bust-oracle", -1), ("star", 1)] if is_best else []:
                x = door.cx + side * 2.9 * size
                actors.append(Sprite(art, x, y, 1.8 * size, 1.8 * size, (0.5, 0.5)))
        return actors


def _news(step: Step | None, arrived: bool, struck: bool) -> Text:
    if not isinstance(step, DoorTaken) or not arrived:
        return _GOAL
    if step.met.room is None:  # its name must not stand over the next doors
        return _WAS_EMPTY if struck and step.following else outcome(step)
    return outcome(step) if struck else _GOAL
