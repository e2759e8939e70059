"""The three at the table."""

from typing import NamedTuple

from desktop.ui.look import GOLD, ORANGE, TEAL
from desktop.ui.phrases import Text, tr


class Seat(NamedTuple):
    name: Text
    colour: str
    bust: str


MEDIATOR = Seat(tr("Mediator"), GOLD, "bust-mediator")
VISITOR = Seat(tr("You"), TEAL, "bust-visitor")
COMPUTER = Seat(tr("Computer"), ORANGE, "bust-computer")
