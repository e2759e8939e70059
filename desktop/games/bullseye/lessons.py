"""How to play Bullseye."""

from functools import partial

from desktop.games.bullseye.archery import draw_range
from desktop.games.bullseye.hands import bowl_in, draw_hand
from desktop.games.bullseye.line import Line
from desktop.games.bullseye.party import Party
from desktop.games.bullseye.sight import Arrow, Hand, Range, Spread
from desktop.games.table.rack import draw_penalty
from desktop.play.help import Lesson
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas, Drawing
from desktop.ui.look import GOLD, TEAL
from desktop.ui.phrases import tr
from engine.bullseye.settings import QUICK_SIDES
from engine.bullseye.table import landings

_SHOWN = range(5, 14)
_TARGET = 8
_DICE, _PICKED = (1, 4, 6), (2,)


def _picture(view: Range, aside: Drawing, canvas: Canvas, box: Box) -> None:
    line, beside = box.columns(FILL, box.w * 0.33, gap=16)
    draw_range(canvas, Line(line, _SHOWN), Party().personas, view)
    aside(canvas, beside)


def _dice(hand: Hand, colour: str, canvas: Canvas, box: Box) -> None:
    draw_hand(canvas, bowl_in(box), QUICK_SIDES, hand, colour)


def _letter(sign: str, canvas: Canvas, box: Box) -> None:
    mark, tile = box.centred(170, 116).columns(FILL, 90)
    canvas.icon(sign, mark.centred(h=56), TEAL)
    draw_penalty(canvas, tile, "h")


LESSONS = (
    Lesson(
        tr("The Mediator’s dice set the target. Get your sum as close to it as you can."),
        partial(_picture, Range(_TARGET), partial(_dice, Hand((2, 5, 1)), GOLD)),
    ),
    Lesson(
        tr("Keep your dice, or pick some up and throw them once more."),
        partial(
            _picture,
            Range(
                _TARGET,
                arrows=(Arrow(sum(_DICE)), None),
                spread=Spread(0, landings(QUICK_SIDES, _DICE, _PICKED)),
            ),
            partial(_dice, Hand(_DICE, picked=_PICKED), TEAL),
        ),
    ),
    Lesson(
        tr("Whoever is farther away takes a letter. Whoever holds the whole word loses."),
        partial(
            _picture,
            Range(_TARGET, arrows=(Arrow(12), Arrow(6)), farther=0),
            partial(_letter, "plus"),
        ),
    ),
    Lesson(
        tr("A bullseye gives a letter back."),
        partial(_picture, Range(_TARGET, arrows=(Arrow(_TARGET), None)), partial(_letter, "minus")),
    ),
)
