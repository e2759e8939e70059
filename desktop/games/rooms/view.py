"""The hero's walk through the temple."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.rooms.choreography import (
    ARRIVAL,
    DRAINING,
    IMPACT,
    entering,
    hall,
    leaving,
    script,
    slid,
)
from desktop.games.rooms.wording import arithmetic, discovery
from desktop.games.temple.gauges import PathMap, Vitals
from desktop.games.temple.stage import Stage
from desktop.play.meter import Meter
from desktop.play.views import Scene
from desktop.ui.box import FILL, Box
from desktop.ui.look import GOLD
from desktop.ui.motion import ease, through
from desktop.ui.panel import Label, place_all
from desktop.ui.phrases import tr
from desktop.ui.typeset import BODY, STRONG
from engine.rooms.events import RoomEntered
from engine.rooms.settings import RoomsSettings


class RoomView(Scene[RoomEntered]):
    def __init__(self, parent: QWidget, settings: RoomsSettings) -> None:
        super().__init__(parent)
        self._seed = settings.seed
        self._path: list[RoomEntered] = []
        self._entered: RoomEntered | None = None
        self._previous: RoomEntered | None = None
        self._now = 0.0
        self.stage = Stage(self)
        self.vitals = Vitals(self)
        self.map = PathMap(self, settings.rooms)
        self.meter = Meter(self)
        self.headline = Label(
            self, tr("What waits behind the door?"), STRONG.sized(36).coloured(GOLD)
        )
        self.working = Label(self, tr("Reach the end before your hit points (HP) run out."), BODY)
        self._look_ahead(0)

    def begin(self, step: RoomEntered) -> None:
        self._previous, self._entered, self._now = self._entered, step, 0
        self.headline.set_text("")
        self.working.set_text("")

    def advance(self, seconds: float) -> None:
        earlier, self._now = self._now, seconds
        self._present()
        if not (entered := self._entered):
            return
        if earlier < ARRIVAL <= seconds:
            self.map.trace([*self._path[-10:], entered])
            self.headline.set_text(discovery(entered))
        if earlier < (IMPACT if entered.room else ARRIVAL) <= seconds:
            self.working.set_text(arithmetic(entered))
        self.vitals.change(entered.before, entered.after, ease(through(seconds, DRAINING)))

    def settle(self, steps: Sequence[RoomEntered]) -> None:
        if steps[-1] is not self._entered:
            self.begin(steps[-1])
        self.advance(script(steps[-1]).seconds)
        self._path += steps
        self.map.trace(self._path)
        self._look_ahead(steps[-1].number)

    def _look_ahead(self, number: int) -> None:
        self.stage.prepare(hall(self._seed, number), hall(self._seed, number + 1))

    def _present(self) -> None:
        entered, now = self._entered, self._now
        number, share = entered.number if entered else 1, slid(now)
        backdrops, actors = [], []
        if share < 1:
            backdrops.append((hall(self._seed, number - 1), -share))
            actors += leaving(self.stage, self._previous, now)
        if entered and share > 0:
            backdrops.append((hall(self._seed, number), 1 - share))
            actors += entering(self.stage, entered, now)
        self.stage.present(backdrops, actors)

    def arrange(self, box: Box) -> None:
        if self.look.portrait:
            top, stage, words = box.rows(290, FILL, 230, gap=4)
            path, gauges = top.inset(20, 10).rows(FILL, FILL, gap=10)
            vitals, meter = gauges.columns(FILL, FILL, gap=12)
        else:
            stage, words = box.rows(FILL, 146)
            top = Box(20, 14, box.w - 40, 132).centred(1880)
            side = min(460, top.w * 0.3)
            vitals, path, meter = top.columns(side, FILL, side, gap=12)
            path = path.centred(620)
        headline, working = words.inset(28, 2).rows(words.h * 0.36, FILL)
        parts = self.stage, self.vitals, self.map, self.meter, self.headline, self.working
        place_all(parts, (stage, vitals, path, meter, headline, working))
        self._present()
