"""The game on the home screen."""

from desktop.play.parts import Card
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import tr


def _poster(canvas: Canvas, box: Box) -> None:
    """Imported late: most starts find the finished picture on the shelf."""
    from desktop.games.rooms.poster import draw_rooms_poster

    draw_rooms_poster(canvas, box)


CARD = Card(
    tr("Monster Battle"),
    tr("Open the doors. Will you get through?"),
    _poster,
    has_choices=False,
)
