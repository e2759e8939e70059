"""Keeps a run of taps from skipping an ending."""

from PySide6.QtCore import QObject

from desktop.play.exhibit import Exhibit
from desktop.play.views import Finale
from desktop.ui.clock import Alarm
from desktop.ui.panel import announce
from desktop.ui.screen import Screen

PAUSE_SECONDS = 1.2


class TapGuard(QObject):
    """The ending and its buttons take no tap until the visitor has paused. Then it is read."""

    def __init__(self, screen: Screen, finale: Finale, exhibit: Exhibit) -> None:
        super().__init__(screen)
        self._screen, self._finale = screen, finale
        self._pause = Alarm(self, exhibit.pace.clock, self._stand_down)
        exhibit.used.connect(self._wait_again)
        screen.setFocus()
        screen.bar.setEnabled(False)
        finale.takes_taps = False
        self._wait_again()

    def _wait_again(self) -> None:
        self._pause.set(PAUSE_SECONDS)

    def _stand_down(self) -> None:
        self._screen.bar.setEnabled(True)
        self._finale.takes_taps = True
        if self._screen.hasFocus():
            self._screen.take_focus()
        announce(self._screen, self._finale.caption)  # any sooner, the focus would cut it off
        self.deleteLater()
