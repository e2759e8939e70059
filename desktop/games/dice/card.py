"""The game on the home screen."""

from desktop.play.parts import Card
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import tr


def _poster(canvas: Canvas, box: Box) -> None:
    """Imported late: most starts find the finished picture on the shelf."""
    from desktop.games.dice.poster import draw_dice_poster

    draw_dice_poster(canvas, box)


CARD = Card(
    "HorseDiceCipher",
    tr("Throw the dice. Don’t spell the word!"),
    _poster,
    has_choices=False,
)
