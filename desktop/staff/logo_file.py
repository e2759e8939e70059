"""Turns the logo that staff bring into one small PNG, so that showing it is quick and safe."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from desktop.store.atomic import write_atomically
from desktop.words.content import LOGO_FOLDER
from desktop.words.content_folder import not_a_logo
from desktop.words.faults import BadFile, tr
from desktop.words.files import read_bytes

_LARGEST = QSize(800, 800)
_MOST_MEGAPIXELS = 25
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"
_JPEG_END = b"\xff\xd9"
_LINKED_PICTURE = re.compile(rb"<(?:\w+:)?(?:fe)?[iI]mage\b[^>]*href\s*=\s*[\"'](?!data:|#)")
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def read_logo(path: Path) -> QImage:
    """Goes by what the file holds, whatever its name. May run on a worker. Raises BadFile."""
    content = read_bytes(path)
    is_pixels = content.startswith((_PNG, _JPEG))
    image = _from_pixels(content, path.name) if is_pixels else _from_svg(content, path.name)
    if image.isNull():
        raise not_a_logo(path.name)
    image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    if not bytes(image.constBits()).strip(b"\0"):
        raise BadFile(tr("{name} shows nothing.", name=path.name))
    return image


def keep_logo(folder: Path, png: bytes) -> str:
    """Returns the name for `Settings.logo`. The logo in use stays as it is. Raises OSError."""
    name = f"logo-{hashlib.sha256(png).hexdigest()[:12]}.png"
    write_atomically(folder / LOGO_FOLDER / name, [png])
    return name


def drop_other_logos(folder: Path, name: str) -> None:
    for file in (folder / LOGO_FOLDER).glob("logo-*.png"):
        if file.name != name:
            with suppress(OSError):
                file.unlink()


def _from_pixels(content: bytes, name: str) -> QImage:
    if content.startswith(_JPEG) and _JPEG_END not in content[content.rfind(b"\xff\xda") :]:
        return QImage()  # cut short, and Qt would fill the rest with grey
    buffer = QBuffer()
    buffer.setData(content)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if reader.size().width() * reader.size().height() > _MOST_MEGAPIXELS * 1_000_000:
        raise BadFile(
            tr("{name} has over {most} million pixels.", name=name, most=_MOST_MEGAPIXELS)
        )
    image = reader.read()
    if image.isNull() or image.size().boundedTo(_LARGEST) == image.size():
        return image
    return image.scaled(_LARGEST, _KEEP_SHAPE, Qt.TransformationMode.SmoothTransformation)


def _from_svg(content: bytes, name: str) -> QImage:
    if b"<svg" not in content:
        return QImage()
    if _LINKED_PICTURE.search(content):
        raise BadFile(tr("{name} links to another picture. Save it as PNG.", name=name))
    drawing = QSvgRenderer(QByteArray(content))
    if not drawing.isValid() or drawing.defaultSize().isEmpty():
        return QImage()
    size = drawing.defaultSize().scaled(_LARGEST, _KEEP_SHAPE).expandedTo(QSize(1, 1))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        drawing.render(painter)
    return image
