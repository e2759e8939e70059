"""The look of a printed page."""

from PySide6.QtGui import QColor

from desktop.ui.look import CREAM, GOLD, GROUND, LINE, MUTED, ORANGE, PANEL, TEAL, Look

# Each ink has a contrast of 4.5 or more on white.
_INKS = {
    GROUND: "#FFFFFF",
    PANEL: "#F1F0F5",
    LINE: "#B9B4A6",
    CREAM: "#1A1410",
    MUTED: "#4B4F6B",
    GOLD: "#8A6100",
    TEAL: "#0F7A70",
    ORANGE: "#B8451A",
}


class Paper(Look):
    """Whatever is painted in the exhibit's colours comes out dark on white."""

    __slots__ = ()

    def colour(self, name: str, alpha: float = 1) -> QColor:
        return super().colour(_INKS.get(name, name), alpha)
