"""Fonts, icons and drawings, loaded from the packages that hold them."""

import json
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFont, QFontDatabase, QImage, QPainter, QPainterPath, QRawFont, QTransform
from PySide6.QtSvg import QSvgRenderer

import resources

# For the letters that the two faces lack. The first also has digits that match the body face's.
_FALLBACKS = "Fira Sans", "Noto Sans Arabic"
_GRID = 48  # a multiple of 4, so that rows of one byte a pixel have no padding


class Face(Enum):
    BODY = "Atkinson Hyperlegible", QFont.Weight.Normal
    BOLD = "Atkinson Hyperlegible", QFont.Weight.Bold
    TITLE = "Cinzel", QFont.Weight.Normal


def load_fonts() -> None:
    for package, pattern in (
        ("fontpkg_atkinson_hyperlegible", "files/*-Regular.ttf"),
        ("fontpkg_atkinson_hyperlegible", "files/*-Bold.ttf"),
        ("fontpkg_cinzel", "files/*.ttf"),
        ("fontpkg_fira_sans", "files/*-Regular.ttf"),
        ("fontpkg_fira_sans", "files/*-Bold.ttf"),
        ("fontpkg_noto_sans_arabic", "files/*.ttf"),
    ):
        QFontDatabase.addApplicationFont(str(resources.package_file(package, pattern)))


def add_fallback_font(file: Path) -> None:
    """A museum's font, for the letters that the exhibit's own lack."""
    added = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(file)))
    for face in Face:
        QFont.insertSubstitutions(face.value[0], added)


@lru_cache(maxsize=128)
def font(face: Face, size: int) -> QFont:
    family, weight = face.value
    chosen = QFont([family, *_FALLBACKS])
    chosen.setPixelSize(size)
    chosen.setWeight(weight)
    # Unhinted text has the same shape at every scale, so one measurement serves all.
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen


@lru_cache(maxsize=64)
def plain_digits(face: Face, size: int) -> QFont:
    """The body face strikes its zero through, which children read as an 8."""
    chosen = QFont(font(face, size))
    chosen.setFamilies(_FALLBACKS)
    return chosen


@cache
def _icon_font() -> tuple[QRawFont, dict[str, str]]:
    glyphs = resources.package_file("qtawesome", "fonts/fontawesome6-solid-*.ttf").read_bytes()
    names = resources.package_file("qtawesome", "fonts/fontawesome6-solid-*.json").read_bytes()
    raw = QRawFont()
    raw.loadFromData(glyphs, 100, QFont.HintingPreference.PreferNoHinting)
    return raw, json.loads(names)


@cache
def icon_path(name: str) -> QPainterPath:
    """A Font Awesome icon, centred on the origin and about 100 units high."""
    raw, names = _icon_font()
    path = raw.pathForGlyph(raw.glyphIndexesForString(chr(int(names[name], 16)))[0])
    return path.translated(-path.boundingRect().center())


@cache
def lettering(text: str, face: Face = Face.BOLD) -> QPainterPath:
    """Outlines centred on the origin, for a numeral or letter that turns or grows."""
    path = QPainterPath()
    for symbol in text:
        chosen = plain_digits(face, 100) if symbol == "0" else font(face, 100)
        left = 0 if path.isEmpty() else path.boundingRect().right()
        path.addText(left, 0, chosen, symbol)
    return path.translated(-path.boundingRect().center())


def art_file(name: str) -> str:
    return str(resources.FOLDER / "art" / f"{name}.svg")


def drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(art_file(name))


@cache
def inked_part(name: str) -> QRectF:
    """What a drawing covers, in shares of its size, with a margin."""
    image = _square(name, _GRID).convertToFormat(QImage.Format.Format_Alpha8)
    inked = [divmod(at, _GRID) for at, alpha in enumerate(bytes(image.constBits())) if alpha]
    rows, columns = zip(*inked, strict=True)
    cells = QRect(QPoint(min(columns) - 1, min(rows) - 1), QPoint(max(columns) + 1, max(rows) + 1))
    return QTransform.fromScale(1 / _GRID, 1 / _GRID).mapRect(QRectF(cells & image.rect()))


def app_icon(size: int) -> QImage:
    return _square("icon", size)


def _square(name: str, size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        drawing(name).render(painter)
    return image
