"""Parts of the large drawings, painted without holding up the UI thread."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImageReader

from desktop.ui.assets import art_file
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas


def draw_crop(canvas: Canvas, name: str, whole: Box, seen: Box) -> None:
    """The part `seen` of a drawing that would fill `whole`. Safe on a worker."""
    scale = canvas.look.scale * canvas.painter.device().devicePixelRatioF()
    reader = QImageReader(art_file(name))
    reader.setScaledSize(QSize(round(whole.w * scale) + 1, round(whole.h * scale) + 1))
    part = seen.moved(-whole.x, -whole.y)
    reader.setScaledClipRect(QRect(*(max(0, round(side * scale)) for side in part)))
    canvas.painter.drawImage(seen.rect, reader.read())
