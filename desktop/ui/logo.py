"""Draws the museum's logo so that it shows, on the night sky as on paper."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, rounded
from desktop.ui.look import CREAM, GROUND

_SAMPLE = 24  # pixels a side, from which a logo's lightness is judged
_DARK, _LIGHT = 0.4, 0.8
_PADDING = 0.12  # of the box's shorter side


class Logo:
    def __init__(self, image: QImage) -> None:
        self.image = image
        small = image.scaled(_SAMPLE, _SAMPLE, mode=Qt.TransformationMode.SmoothTransformation)
        colours = [small.pixelColor(x, y) for x in range(_SAMPLE) for y in range(_SAMPLE)]
        ink = sum(colour.alphaF() for colour in colours) or 1
        self._dark = sum(c.alphaF() for c in colours if _lightness(c) < _DARK) / ink
        self._light = sum(c.alphaF() for c in colours if _lightness(c) > _LIGHT) / ink
        self._is_solid = ink > 0.98 * len(colours)

    @property
    def shape(self) -> float:
        """Its width over its height."""
        return self.image.width() / self.image.height()

    def draw(self, canvas: Canvas, box: Box) -> None:
        """As large as fits. It gets a plate where the ground would swallow much of it."""
        padding = _PADDING * min(box.w, box.h)
        picture = box.inset(padding).fitted(self.shape)
        if self._is_solid:
            picture = box.fitted(self.shape)
        elif _lightness(canvas.look.colour(GROUND)) > _LIGHT:
            if self._light > 0.5:
                canvas.painter.fillPath(rounded(picture.inset(-padding), padding), QColor(GROUND))
        elif self._dark > 0.2:
            canvas.painter.fillPath(rounded(picture.inset(-padding), padding), QColor(CREAM))
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(picture.rect, self._sized(canvas, picture))

    def _sized(self, canvas: Canvas, picture: Box) -> QImage:
        """A painter that shrinks an image by more than half makes it jagged."""
        ratio = canvas.painter.device().devicePixelRatioF()
        width = max(1, round(2 * picture.w * canvas.look.scale * ratio))
        if width >= self.image.width():
            return self.image
        return self.image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=1)
def load_logo(path: Path | None) -> Logo | None:
    """For `Content.logo`, whose name changes with its picture. None if there is none to show."""
    image = QImage(str(path)) if path else QImage()
    return None if image.isNull() else Logo(image)


def _lightness(colour: QColor) -> float:
    return 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF()
