"""Who plays, and how many games each has won so far."""

from enum import StrEnum, auto
from typing import NamedTuple

from desktop.games.bullseye.sight import Both, with_seat
from desktop.games.table.seats import VISITOR, Persona
from desktop.ui.look import ORANGE
from desktop.ui.phrases import tr


class Rival(StrEnum):
    """Who takes the second seat. Scores are compared only among games against the same."""

    FOAL = auto()
    ORACLE = auto()
    FRIEND = auto()


RIVALS = {
    Rival.FOAL: Persona(tr("Foal"), ORANGE, "bust-foal"),
    Rival.ORACLE: Persona(tr("Oracle"), ORANGE, "bust-oracle"),
    Rival.FRIEND: Persona(tr("Friend"), ORANGE, "bust-friend"),
}


class Party(NamedTuple):
    rival: Rival = Rival.FOAL
    names: Both[str] = ("", "")  # quick play asks for none
    wins: Both[int] = (0, 0)

    @property
    def visitors(self) -> tuple[int, ...]:
        """The seats that people take."""
        return (0, 1) if self.rival is Rival.FRIEND else (0,)

    @property
    def personas(self) -> Both[Persona]:
        first, second = VISITOR, RIVALS[self.rival]
        if self.rival is Rival.FRIEND:
            first = first._replace(name=tr("Blue"))
            second = second._replace(name=tr("Orange"))
        return (
            first._replace(name=self.names[0] or first.name),
            second._replace(name=self.names[1] or second.name),
        )

    def after_win(self, seat: int) -> Party:
        return self._replace(wins=with_seat(self.wins, seat, self.wins[seat] + 1))
