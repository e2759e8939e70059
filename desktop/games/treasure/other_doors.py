"""What was behind the doors not taken, and what the Oracle brought home from the same temple."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.treasure.props import sack
from desktop.games.treasure.temple_map import Walker, draw_temple
from desktop.games.treasure.wording import WAY_NAMES, gold, room_name
from desktop.ui.box import Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Card, Row
from desktop.ui.look import ORANGE, TEAL
from desktop.ui.panel import Block, Label, Picture
from desktop.ui.phrases import Text, joined, number, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import LEFT, STRONG
from engine.treasure.events import RunEnded, Way

_BUST = 120


class OtherDoors(Screen):
    returns = True

    def __init__(self, own: RunEnded, oracle: RunEnded, onward: Action) -> None:
        super().__init__(tr("The other doors"))
        walkers = Walker("bust-visitor", TEAL, own), Walker("bust-oracle", ORANGE, oracle)
        temple = Picture(self, _describe(own), partial(draw_temple, walkers=walkers), least=320)
        oracle_s = tr("The Oracle brought home {gold}.", gold=gold(oracle.gold))
        if oracle.fell:
            oracle_s = tr("Even the Oracle fell here.") if own.fell else tr("The Oracle fell!")
        hauls = (
            _Haul(self, walkers[0], tr("You brought home {gold}.", gold=gold(own.gold))),
            _Haul(self, walkers[1], oracle_s),
        )
        self.set_body(Card(self, temple), Row(self, *hauls, stacks=True))
        self.set_buttons(Button(self, tr("Luck or skill?"), onward, "clover", main=True))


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


class _Haul(Row):
    def __init__(self, parent: QWidget, walker: Walker, sentence: Text) -> None:
        super().__init__(parent, shares=(0, 1), margin=(20, 10))
        self._colour = walker.colour
        self.add(_Bearer(self, walker), Label(self, sentence, STRONG.sized(32).aligned(LEFT)))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, edge=self._colour, radius=28, width=3)


class _Bearer(Block):
    """A face, and a sack as large as its gold."""

    def __init__(self, parent: QWidget, walker: Walker) -> None:
        super().__init__(parent)
        self._walker = walker

    def needs(self, width: float) -> tuple[float, float]:
        return 2.2 * _BUST, _BUST

    def paint(self, canvas: Canvas, box: Box) -> None:
        face, bag = map(self.facing, box.centred(h=_BUST).cells(2))
        canvas.art(self._walker.bust, face.fitted().inset(6))
        sack(bag.cx, bag.bottom - 2, _BUST / 300, self._walker.run.gold).draw(canvas)
