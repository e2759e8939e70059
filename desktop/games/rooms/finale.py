"""Victory above the clouds, or rest in a quiet hall."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.temple.actors import Actor, Burst, Shadow, Sprite
from desktop.games.temple.gauges import PathMap, Vitals
from desktop.games.temple.stage import Stage
from desktop.play.views import Finale
from desktop.ui.box import FILL, Box
from desktop.ui.look import CREAM, GOLD
from desktop.ui.motion import Pace, arc, through
from desktop.ui.panel import Label, area, place_all
from desktop.ui.phrases import joined, tr
from desktop.ui.typeset import TITLE
from engine.rooms.events import RoomEntered, WalkEnded
from engine.rooms.settings import RoomsSettings

_FIREWORKS = (-420, 520, 0.2), (400, 560, 0.7), (-250, 640, 1.2), (300, 420, 1.7)  # x, height, time


class WalkFinale(Finale):
    def __init__(
        self,
        screen: QWidget,
        pace: Pace,
        settings: RoomsSettings,
        path: Sequence[RoomEntered],
        end: WalkEnded,
    ) -> None:
        super().__init__(screen, pace)
        self._won = end.survived
        self._backdrop = "victory" if self._won else "defeat"
        if self._won:
            headline, story = tr("You made it!"), tr("Congratulations: every room is behind you.")
        else:
            headline = tr("The temple wins")
            story = tr(
                "Bad luck! Your strength ran out in room {number}.", number=end.rooms_entered
            )
        self.stage = Stage(self)
        self.stage.prepare(self._backdrop)
        self._vitals, self._map = Vitals(self), PathMap(self, settings.rooms)
        self._vitals.change(end.hero, end.hero, 1)
        self._map.trace(path)
        self.headline = Label(self, headline, TITLE.sized(66))
        self.detail = Label(
            self, joined(story, tr("Seed {seed}", seed=str(settings.seed)), by="\n")
        )
        self.set_caption(joined(headline, self.detail.caption))
        self.timeline.advanced.connect(self._advance)

    def start(self) -> None:
        self.timeline.play(2.6 if self._won else 0.6)

    def _advance(self, now: float) -> None:
        stage = self.stage
        x, unit = area(stage).cx, stage.unit * 1.25
        actors: list[Actor] = [Shadow(Box.around(x, stage.floor, 330 * unit, 34 * unit))]
        if self._won:
            actors += [
                Burst(
                    Box.around(x + dx * stage.unit, stage.floor - up * stage.unit, 330, 330),
                    colour,
                    share,
                )
                for (dx, up, start), colour in zip(_FIREWORKS, (GOLD, CREAM) * 2, strict=True)
                if 0 < (share := through(now, (start, start + 0.8))) < 1
            ]
        hop = 50 * unit * arc(through(now, (0.3, 0.8))) * self._won
        art = "hero-victory" if self._won else "hero-fallen"
        actors.append(Sprite(art, x, stage.floor - hop, 376 * unit, 470 * unit))
        stage.present([(self._backdrop, 0)], actors)

    def arrange(self, box: Box) -> None:
        if self.look.portrait:
            stage, words, gauges = box.rows(FILL, 260, 150, gap=10)
            vitals, path = gauges.inset(24, 9).columns(420, FILL, gap=12)
        else:
            stage, words = box.rows(FILL, 184)
            vitals, path = Box(20, 14, 420, 132), Box(box.w - 520, 14, 500, 132)
        headline, detail = words.inset(28, 0).rows(words.h * 0.47, FILL)
        parts = self.stage, self._vitals, self._map, self.headline, self.detail
        place_all(parts, (stage, vitals, path, headline, detail))
        self._advance(self.timeline.now)
