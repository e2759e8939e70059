"""The pictures that packages need as files."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from desktop.ui.assets import app_icon, drawing
from desktop.ui.look import GROUND


def write_icon(path: Path, size: int) -> Path:
    """In the format that the suffix names: .png, .ico or .icns."""
    return _saved(app_icon(size), path)


def write_picture(path: Path, width: int, height: int) -> Path:
    """The golden horse, in the middle of an upright strip of night."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(GROUND))
    with QPainter(image) as painter:
        drawing("horse").render(painter, QRectF(0, (height - width) / 2, width, width))
    return _saved(image, path)


def _saved(image: QImage, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"could not write {path}")
    return path
