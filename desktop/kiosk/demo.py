"""Games that play themselves, one after another."""

from collections.abc import Sequence
from itertools import cycle

from PySide6.QtCore import QObject

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.play.recorder import Origin
from desktop.ui.clock import Alarm

_LINGER_SECONDS = 5


class Demo(QObject):
    """Goes on for as long as its own game is the open screen."""

    def __init__(self, exhibit: Exhibit, kinds: Sequence[str]) -> None:
        super().__init__(exhibit)
        self._exhibit, self._kinds = exhibit, cycle(kinds)
        self._linger = Alarm(self, exhibit.pace.clock, self._next)
        self._open()
        exhibit.screens.changed.connect(self._check)

    def _open(self) -> None:
        exhibit = self._exhibit
        self._screen = catalog.launcher(next(self._kinds)).quick_play(exhibit)
        self._screen.origin = Origin.DEMO
        self._screen.finale_finished.connect(self._wait)
        screens = exhibit.screens
        (screens.replace if len(screens.pile) > 1 else screens.push)(self._screen)
        self._screen.match.set_auto(True)

    def _wait(self) -> None:
        self._linger.set(_LINGER_SECONDS)

    def _next(self) -> None:
        if self._exhibit.screens.top is self._screen:
            self._open()
        else:
            self._wait()

    def _check(self) -> None:
        if self._screen not in self._exhibit.screens.pile:
            self._linger.stop()
            self.deleteLater()
