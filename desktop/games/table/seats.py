"""Who sits at the table, and how they look."""

from typing import NamedTuple

from desktop.ui.look import GOLD, ORANGE, TEAL
from desktop.ui.phrases import Text, tr


class Persona(NamedTuple):
    name: Text
    colour: str
    bust: str


MEDIATOR = Persona(tr("Mediator"), GOLD, "bust-mediator")
VISITOR = Persona(tr("You"), TEAL, "bust-visitor")
COMPUTER = Persona(tr("Computer"), ORANGE, "bust-computer")
