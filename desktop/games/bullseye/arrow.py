"""An arrow's shape."""

from PySide6.QtCore import QPointF

from desktop.ui.canvas import Canvas
from desktop.ui.look import INK

# Shaft, head and three feathers, 100 units long.
_ARROW = (
    ((-2.6, -12), (2.6, -12), (2.6, -80), (-2.6, -80)),
    ((0, 2), (-10, -23), (0, -17), (10, -23)),
    *(
        ((0, -y), (-13, -y - 11), (-13, -y - 21), (0, -y - 10), (13, -y - 21), (13, -y - 11))
        for y in (44, 54, 64)
    ),
)


def draw_arrow(canvas: Canvas, length: float, colour: str) -> None:
    """Its point is at the origin, and its tail straight above."""
    with canvas.at(scale=length / 100):
        painter = canvas.painter
        painter.setPen(canvas.pen(INK, 1.6))
        painter.setBrush(canvas.look.colour(colour))
        for corners in _ARROW:
            painter.drawPolygon([QPointF(x, y) for x, y in corners])
