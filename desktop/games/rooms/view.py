"""The hero's walk through the temple."""

from PySide6.QtWidgets import QWidget

from desktop.games.rooms.choreography import (
    ARRIVAL,
    DRAINING,
    IMPACT,
    entering,
    hall,
    leaving,
    slid,
)
from desktop.games.rooms.wording import arithmetic, discovery
from desktop.games.temple.gauges import PathMap, Vitals
from desktop.play.meter import Meter
from desktop.play.playback import Moment
from desktop.play.stage import Stage
from desktop.play.views import Scene
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column, Row
from desktop.ui.look import GOLD
from desktop.ui.motion import ease, through
from desktop.ui.phrases import Text, tr
from desktop.ui.typeset import BODY, STRONG
from engine.rooms.events import RoomEntered
from engine.rooms.rules import HERO
from engine.rooms.settings import RoomsSettings


class RoomView(Scene[RoomEntered]):
    def __init__(self, parent: QWidget, settings: RoomsSettings) -> None:
        super().__init__(parent, gap=8)
        self._seed = settings.seed
        self._moment: Moment[RoomEntered] = Moment()
        self._told: object = ()
        self.stage = Stage(self)
        self.vitals, self.map, self.meter = Vitals(self), PathMap(self, settings.rooms), Meter(self)
        self.headline = Label(self, "", STRONG.sized(32).coloured(GOLD))
        self.working = Label(self, "", BODY.sized(28))
        words = Card(self, self.headline, self.working, gap=0, margin=(16, 6))
        gauges = Row(self, self.vitals, self.map, self.meter, gap=12, stacks=True)
        self.add(self.stage, Column(self, words, gauges, gap=8, margin=(28, 0)))
        self.stage.resized.connect(self._place_actors)

    def present(self, moment: Moment[RoomEntered]) -> None:
        past, entered, now = self._moment = moment
        self._place_actors()
        arrived = entered is not None and now >= ARRIVAL
        struck = entered is not None and now >= (IMPACT if entered.room else ARRIVAL)
        if entered:
            self.vitals.change(entered.before, entered.after, ease(through(now, DRAINING)))
        else:
            self.vitals.change(HERO, HERO, 1)
        if (entered, arrived, struck) != self._told:
            self._told = entered, arrived, struck
            self.map.trace([*past[-self.map.ROOMS :], entered] if entered and arrived else past)
            self._tell(entered, arrived, struck)
            here = entered.number - (not struck) if entered else 0
            self.stage.prepare(hall(self._seed, here), hall(self._seed, here + 1))

    def _tell(self, entered: RoomEntered | None, arrived: bool, struck: bool) -> None:
        headline: Text = tr("What waits behind the door?")
        working: Text = tr("Reach the end before your hit points (HP) run out.")
        if entered:
            headline = discovery(entered) if arrived else ""
            working = arithmetic(entered) if struck else ""
        self.headline.set_text(headline)
        self.working.set_text(working)

    def _place_actors(self) -> None:
        past, entered, now = self._moment
        number, share = entered.number if entered else 1, slid(now)
        backdrops, actors = [], []
        if share < 1:
            backdrops.append((hall(self._seed, number - 1), -share))
            actors += leaving(self.stage, past[-1] if past else None, now)
        if entered and share > 0:
            backdrops.append((hall(self._seed, number), 1 - share))
            actors += entering(self.stage, entered, now)
        self.stage.present(backdrops, actors)
