"""The two views that a game supplies: its scene, and its finale."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QWidget

from desktop.play.playback import Moment
from desktop.ui.button import Button
from desktop.ui.layout import Column
from desktop.ui.motion import Pace, Timeline
from desktop.ui.panel import Tappable


class Scene[Step](Tappable, Column):
    """Knows no rule. `add` its parts, as to any column."""

    tapped = Signal()
    grows = True

    def present(self, moment: Moment[Step]) -> None:
        """Hook: shows this moment, whichever moments came before it."""
        raise NotImplementedError

    def tap(self, point: QPointF) -> None:
        self.tapped.emit()


class Finale(Tappable, Column):
    """Its caption is what a screen reader is told. `buttons` join the screen's own."""

    grows = True

    def __init__(self, screen: QWidget, pace: Pace) -> None:
        super().__init__(screen)
        self.timeline = Timeline(self, pace)
        self.buttons: list[Button] = []
        self.onward: Button | None = None
        """What there is to see next. It comes first among the buttons beside Play again."""
        self.takes_taps = True

    def start(self) -> None:
        """Hook: plays `timeline`, once the finale shows."""
        raise NotImplementedError

    def tap(self, point: QPointF) -> None:
        if self.takes_taps:
            self.timeline.finish()
