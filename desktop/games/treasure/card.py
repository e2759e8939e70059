"""The game on the home screen."""

from desktop.play.parts import Card
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import tr


def _poster(canvas: Canvas, box: Box) -> None:
    """Imported late: most starts find the finished picture on the shelf."""
    from desktop.games.treasure.poster import draw_treasure_poster

    draw_treasure_poster(canvas, box)


CARD = Card(
    tr("Treasure Run"),
    tr("One more door, or home with the gold?"),
    _poster,
    has_choices=True,
)
