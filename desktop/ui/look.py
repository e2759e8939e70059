"""The palette, and how the window is drawn just now."""

import math
from typing import NamedTuple, cast

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

GROUND = "#10162F"
PANEL = "#232B57"
LINE = "#A98B4A"
CREAM = "#F6EEDC"
MUTED = "#BFC3E0"
INK = "#1A1410"
GOLD = "#E9B949"
TEAL = "#6FD3C7"
ORANGE = "#F08A5D"

TEXT_SCALES = 1.0, 1.5, 2.0

_HIGH_CONTRAST = {
    GROUND: "#000000",
    PANEL: "#000000",
    INK: "#000000",
    LINE: "#FFFFFF",
    MUTED: "#FFFFFF",
    CREAM: "#FFFFFF",
}


class Look(NamedTuple):
    scale: float = 1
    portrait: bool = False
    text_scale: float = 1  # one of TEXT_SCALES
    high_contrast: bool = False

    def sized(self, width: int, height: int) -> Look:
        """Every layout has at least 1440 by 1080 design units, or 1080 by 1840 upright."""
        wide, upright = min(width / 1440, height / 1080), min(width / 1080, height / 1840)
        return self._replace(scale=max(wide, upright), portrait=upright > wide)

    def px(self, units: float) -> int:
        """Design units in pixels. Rounded up, so that what was measured still fits."""
        return math.ceil(units * self.scale)

    def colour(self, name: str, alpha: float = 1) -> QColor:
        colour = QColor(_HIGH_CONTRAST.get(name, name) if self.high_contrast else name)
        colour.setAlphaF(alpha)
        return colour


_BEFORE_A_WINDOW = Look()


def look_of(widget: QWidget) -> Look:
    """Its window's, once it is in one."""
    return cast(Look, widget.window().__dict__.get("look", _BEFORE_A_WINDOW))
