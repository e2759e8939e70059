"""Breaks a text into lines with QTextLayout. A text has its size, and its box must follow."""

import math
import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import bidirectional

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTextCharFormat, QTextLayout, QTextOption

from desktop.ui.assets import Face, font, plain_digits
from desktop.ui.look import CREAM, GOLD, Look
from desktop.ui.phrases import Text

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_LEADING, _ARABIC_LEADING = 1.2, 1.4
_BASELINE = {Face.BODY: 0.33, Face.BOLD: 0.33, Face.TITLE: 0.35}  # ems under a line's middle
_LONGEST_LINE = 26  # ems: about 55 characters
_LARGEST_BODY = 40  # larger type is display type, and gains only as much as this size does
_EVENING_TRIES = 4


class Style(NamedTuple):
    size: int = 30
    colour: str = CREAM
    face: Face = Face.BODY
    align: float = CENTRE
    grows: bool = True  # with the visitor's text size

    def coloured(self, colour: str) -> Style:
        return self._replace(colour=colour)

    def aligned(self, align: float) -> Style:
        return self._replace(align=align)

    def sized(self, size: float) -> Style:
        return self._replace(size=round(size))

    def engraved(self, size: float) -> Style:
        """For a letter or numeral that is part of a drawing, and has that drawing's size."""
        return self._replace(size=max(1, round(size)), grows=False)

    def size_in(self, look: Look) -> int:
        gain = min(self.size, _LARGEST_BODY) * (look.text_scale - 1) if self.grows else 0
        return round(self.size + gain)


BODY = Style()
SMALL = Style(26)
STRONG = Style(30, face=Face.BOLD)
HEADING = Style(40, GOLD, Face.TITLE)
TITLE = Style(58, GOLD, Face.TITLE)


class Typeset(NamedTuple):
    """Each line of `layout` starts at the origin, and is `line_height` high."""

    text: str
    size: int
    layout: QTextLayout
    widths: tuple[float, ...]
    line_height: float

    @property
    def width(self) -> float:
        return max(self.widths)

    @property
    def height(self) -> float:
        return len(self.widths) * self.line_height


def measure(text: Text, style: Style, look: Look, width: float = math.inf) -> Typeset:
    """The fewest lines within `width`, as even as they can be. In design units."""
    size = style.size_in(look)
    unbroken = _unbroken(str(text), style.face, size)
    width = min(width + 0.01, _LONGEST_LINE * size)
    if unbroken.width <= width or not style.grows:
        return unbroken
    return _broken(unbroken.text, style.face, size, max(size, int(width)))


@lru_cache(maxsize=1024)
def _unbroken(text: str, face: Face, size: int) -> Typeset:
    layout = _shape(text, face, size)
    _count_lines(layout, 1e6)
    return _stacked(text, face, size, layout)


@lru_cache(maxsize=256)
def _broken(text: str, face: Face, size: int, width: float) -> Typeset:
    layout = _shape(text, face, size)
    fewest = _count_lines(layout, width)
    too_narrow = min(width, max(width / 2, layout.minimumWidth() + size / 2))
    for _ in range(_EVENING_TRIES):
        between = (too_narrow + width) / 2
        if _count_lines(layout, between) > fewest:
            too_narrow = between
        else:
            width = between
    _count_lines(layout, width)
    return _stacked(text, face, size, layout)


def _is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(symbol) in ("R", "AL", "AN") for symbol in text)


def _shape(text: str, face: Face, size: int) -> QTextLayout:
    layout = QTextLayout(text.replace("\n", "\u2028"), font(face, size))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    ways = Qt.LayoutDirection
    option.setTextDirection(ways.RightToLeft if _is_right_to_left(text) else ways.LeftToRight)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    if "0" in text and face is not Face.TITLE:
        layout.setFormats([_plain_zeros(run, face, size) for run in re.finditer("0+", text)])
    return layout


def _plain_zeros(run: re.Match[str], face: Face, size: int) -> QTextLayout.FormatRange:
    zeros, plain = QTextLayout.FormatRange(), QTextCharFormat()
    plain.setFont(plain_digits(face, size))
    utf16_start = len(run.string[: run.start()].encode("utf-16-le", "surrogatepass")) // 2
    for name, value in ("start", utf16_start), ("length", len(run[0])), ("format", plain):
        setattr(zeros, name, value)  # the type stubs of Qt 6.8 lack these fields
    return zeros


def _count_lines(layout: QTextLayout, width: float) -> int:
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()
    return layout.lineCount()


def _stacked(text: str, face: Face, size: int, layout: QTextLayout) -> Typeset:
    height = size * (_ARABIC_LEADING if _is_right_to_left(text) else _LEADING)
    baseline = size * (_LEADING / 2 + _BASELINE[face])
    lines = [layout.lineAt(row) for row in range(layout.lineCount())]
    for line in lines:
        line.setPosition(QPointF(0, baseline - line.ascent()))
    return Typeset(text, size, layout, tuple(line.naturalTextWidth() for line in lines), height)
