"""The game on the home screen."""

from desktop.play.parts import Card
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import tr


def _poster(canvas: Canvas, box: Box) -> None:
    """Imported late: most starts find the finished picture on the shelf."""
    from desktop.games.bullseye.poster import draw_bullseye_poster

    draw_bullseye_poster(canvas, box)


CARD = Card(tr("Bullseye"), tr("Pick your dice. Hit the target!"), _poster, has_choices=True)
