"""What was behind the doors not taken, and what the Oracle brought home from the same temple."""

from functools import partial

from desktop.games.treasure.props import sack
from desktop.games.treasure.temple_map import Walker, draw_temple
from desktop.games.treasure.wording import WAY_NAMES, gold, room_name
from desktop.play.review.remark import Remark
from desktop.ui.box import Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.label import Picture
from desktop.ui.layout import Card, Row
from desktop.ui.look import ORANGE, TEAL
from desktop.ui.motion import Pace, Timeline
from desktop.ui.phrases import Text, joined, number, tr
from desktop.ui.screen import Screen
from engine.treasure.events import RunEnded, Way

_SECONDS_A_STAGE = 0.3
_HAUL = 230, 115


class OtherDoors(Screen):
    returns = True

    def __init__(
        self, pace: Pace, own: RunEnded, oracle: RunEnded, review: Action, again: Action
    ) -> None:
        super().__init__(tr("The other doors"))
        self._walkers = walkers = (
            Walker("bust-visitor", TEAL, own),
            Walker("bust-oracle", ORANGE, oracle),
        )
        self._shown = 0
        self._temple = Picture(self, _describe(own), self._draw_temple, least=320)
        sentences = (
            tr("You brought home {gold}.", gold=gold(own.gold)),
            tr("The Oracle plays perfectly. It brought home {gold}.", gold=gold(oracle.gold)),
        )
        hauls = (
            Remark(self, partial(_draw_haul, walker), _HAUL, sentence, walker.colour)
            for sentence, walker in zip(sentences, walkers, strict=True)
        )
        self.set_body(Card(self, self._temple), Row(self, *hauls, stacks=True))
        self.set_buttons(
            Button(self, tr("Play again"), again, "play", main=True),
            right=[Button(self, tr("Luck or skill?"), review, "clover")],
        )
        self.timeline = Timeline(self, pace)
        self.timeline.advanced.connect(self._uncover)
        self.timeline.play(_SECONDS_A_STAGE * len(own.temple))

    def is_playing(self) -> bool:
        return self.timeline.running

    def _uncover(self, now: float) -> None:
        if (shown := round(now / _SECONDS_A_STAGE)) != self._shown:
            self._shown = shown
            self._temple.update()

    def _draw_temple(self, canvas: Canvas, box: Box) -> None:
        draw_temple(canvas, box, self._walkers, self._shown)


def _describe(run: RunEnded) -> Text:
    stages = (
        joined(
            number(stage),
            joined(WAY_NAMES[Way.OPEN], room_name(doors.open), by=": "),
            joined(WAY_NAMES[Way.CLOSED], room_name(doors.closed), by=": "),
            by=", ",
        )
        for stage, doors in enumerate(run.temple, 1)
    )
    return joined(*stages, by=". ")


def _draw_haul(walker: Walker, canvas: Canvas, box: Box) -> None:
    """A face, and a sack as large as its gold."""
    face, bag = box.cells(2)
    canvas.art(walker.bust, face.inset(6))
    sack(bag.cx, bag.bottom - 2, box.h / 300, walker.run.gold).draw(canvas)
