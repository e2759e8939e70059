"""What the hand points out in a visitor's first run, each thing when it first matters."""

from collections.abc import Sequence
from functools import partial

from desktop.games.treasure.view import ForkView
from desktop.play.review.pointer import Tip
from desktop.ui.panel import box_within
from desktop.ui.phrases import Text, tr
from engine.rooms.events import Character
from engine.treasure.events import Fork, Way


def tips(view: ForkView, fork: Fork, earlier: Sequence[Fork]) -> list[Tip]:
    def at(way: Way, text: Text) -> Tip:
        return Tip(text, partial(view.spot_on, way))

    found = []
    if not earlier:
        monster = isinstance(fork.shown.room, Character)
        found += [
            at(
                Way.OPEN,
                tr("A monster takes HP, but drops gold.")
                if monster
                else tr("This room is safe, but has no gold."),
            ),
            at(Way.CLOSED, tr("This one is a surprise.")),
            at(Way.OPEN, tr("Pick a door!")),
        ]
    if fork.chance_to_fall and not any(before.chance_to_fall for before in earlier):
        hearts = partial(box_within, view, view.vitals)
        found += [
            Tip(tr("At 0 HP, all your gold is lost."), hearts),
            Tip(
                tr("Skulls show your chance of falling."),
                partial(box_within, view, view.signs[Way.CLOSED]),
            ),
            at(Way.HOME, tr("Go home to keep your gold, or go on for more.")),
        ]
    elif fork.gold and not any(before.gold for before in earlier):
        found.append(at(Way.HOME, tr("Go home to keep your gold, or go on for more.")))
    return found
