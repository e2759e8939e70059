"""What the hand points out in a visitor's first run, each thing when it first matters."""

from collections.abc import Sequence
from functools import partial

from desktop.games.treasure.view import ForkView
from desktop.play.review.pointer import Tip
from desktop.ui.panel import box_within
from desktop.ui.phrases import tr
from engine.treasure.events import Fork, Way

_MONSTER = tr("A monster takes HP, but drops gold.")
_NO_MONSTER = tr("This room is safe, but has no gold.")


def teach(view: ForkView, fork: Fork, earlier: Sequence[Fork]) -> None:
    open_door, closed_door, way_home = (partial(view.spot_on, way) for way in Way)
    home = Tip(tr("Go home to keep your gold, or go on for more."), way_home)
    tips = []
    if not earlier:
        tips = [
            Tip(_MONSTER if fork.shown.loot else _NO_MONSTER, open_door),
            Tip(tr("This one is a surprise."), closed_door),
            Tip(tr("Pick a door!"), open_door),
        ]
    elif fork.chance_to_fall and not any(before.chance_to_fall for before in earlier):
        hearts = partial(box_within, view, view.vitals)
        skulls = partial(box_within, view, view.signs[Way.CLOSED])
        tips = [
            Tip(tr("At 0 HP, all your gold is lost."), hearts),
            Tip(tr("Skulls show your chance of falling."), skulls),
            home,
        ]
    elif fork.gold and not any(before.gold for before in earlier):
        tips = [home]
    # At the first fork no door is fatal, so there alone the hand may wait on one.
    view.pointer.teach(tips, stays=not earlier)
