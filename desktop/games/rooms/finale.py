"""Victory above the clouds, or rest in a quiet hall."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.temple.gauges import PathMap, Vitals
from desktop.play.actors import Actor, Burst, Shadow, Sprite, tag
from desktop.play.stage import Stage
from desktop.play.views import Finale
from desktop.ui.box import Box
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column, Row
from desktop.ui.look import CREAM, GOLD, ORANGE
from desktop.ui.motion import Pace, arc, through
from desktop.ui.panel import area
from desktop.ui.phrases import sentences, tr
from desktop.ui.typeset import SMALL, TITLE
from engine.rooms.events import RoomEntered, WalkEnded
from engine.rooms.settings import RoomsSettings

_SPENT = tr("{points} HP", points=0)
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
        vitals, trail = Vitals(self), PathMap(self, settings.rooms)
        vitals.change(end.hero, end.hero, 1)
        trail.trace(path)
        self.headline = Label(self, headline, TITLE.sized(52))
        self.detail = Label(self, story)
        seed = Card(self, Label(self, tr("Seed {seed}", seed=str(settings.seed)), SMALL))
        words = Card(self, self.headline, self.detail, gap=0, margin=(16, 6))
        gauges = Row(self, vitals, trail, seed, gap=12, stacks=True)
        self.add(self.stage, Column(self, words, gauges, gap=8, margin=(28, 0)))
        self.stage.resized.connect(self._place_actors)
        self.set_caption(sentences(headline, story, tr("Seed {seed}", seed=str(settings.seed))))
        self.timeline.advanced.connect(self._place_actors)

    def start(self) -> None:
        self.timeline.play(2.6 if self._won else 0.6)

    def _place_actors(self) -> None:
        stage, now = self.stage, self.timeline.now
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
        if not self._won:
            over_head = stage.floor - 370 * unit
            actors.append(tag(self.look, _SPENT, x, max(over_head, 120), ORANGE, "heart-crack"))
        stage.present([(self._backdrop, 0)], actors)
