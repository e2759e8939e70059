"""Games that play themselves, one after another."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.play.parts import AnyGame
from desktop.play.recorder import Origin
from desktop.ui.clock import Alarm

_LINGER_SECONDS = 5
_SHOT_SECONDS = 9  # then a shot ends with the move that is being shown
_LONGEST_SHOT_SECONDS = 14


class _Reel(QObject):
    """Goes on for as long as its own game is the open screen."""

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(exhibit)
        self.exhibit = exhibit
        self.cut = Alarm(self, exhibit.pace.clock, self._next)
        self._open()
        exhibit.screens.changed.connect(self._check)

    def deal(self) -> AnyGame:
        """Hook: the next game. It sees to it that `cut` gets set."""
        raise NotImplementedError

    def _open(self) -> None:
        self.game, screens = self.deal(), self.exhibit.screens
        self.game.origin = Origin.DEMO
        (screens.replace if len(screens.pile) > 1 else screens.push)(self.game)
        self.game.match.set_auto(True)

    def _next(self) -> None:
        if self.exhibit.screens.top is self.game:
            self._open()
        else:
            self.cut.set(_LINGER_SECONDS)

    def _check(self) -> None:
        if self.game not in self.exhibit.screens.pile:
            self.cut.stop()
            self.deleteLater()


class Demo(_Reel):
    """One kind of game, each played to its end."""

    def __init__(self, exhibit: Exhibit, kind: str) -> None:
        self._kind = kind
        super().__init__(exhibit)

    def deal(self) -> AnyGame:
        game = catalog.launcher(self._kind).quick_play(self.exhibit)
        game.finale_finished.connect(self._linger)
        return game

    def _linger(self) -> None:
        self.cut.set(_LINGER_SECONDS)


class AttractLoop(_Reel):
    """A short shot of each game in turn, starting with one that has a showpiece.

    No shot reaches a game's last move, so a passer-by never sees anyone lose.
    """

    def __init__(self, exhibit: Exhibit, kinds: Sequence[str]) -> None:
        self._launchers = deque(map(catalog.launcher, kinds))
        first = (at for at, launcher in enumerate(self._launchers) if launcher.showpiece)
        self._launchers.rotate(-next(first, 0))
        super().__init__(exhibit)

    def deal(self) -> AnyGame:
        launcher = self._launchers[0]
        self._launchers.rotate(-1)
        game = (launcher.showpiece or launcher.quick_play)(self.exhibit)
        game.match.moved.connect(self._end_shot_if_due)
        self._ends_after = self.exhibit.pace.clock.now() + _SHOT_SECONDS
        self.cut.set(_LONGEST_SHOT_SECONDS)
        return game

    def _end_shot_if_due(self) -> None:
        """A move has been decided, and is about to be shown."""
        is_last = self.game.match.ending is not None
        if is_last or self.exhibit.pace.clock.now() >= self._ends_after:
            self.cut.set(0)
