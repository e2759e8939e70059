"""What a game's folder gives to the screens outside it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.canvas import Drawing
from desktop.ui.phrases import Text
from desktop.ui.screen import Screen

if TYPE_CHECKING:
    from desktop.play.screen import GameScreen

type AnyGame = GameScreen[Any, Any]


class Card(NamedTuple):
    """The game on the home screen. It loads before the first picture, so it imports little."""

    title: Text
    pitch: Text
    poster: Drawing
    has_choices: bool


class Limits(NamedTuple):
    sizes: range  # letters, rooms or stages
    sides: range | None = None  # of each die, if the game has dice

    def admit(self, setup: Setup) -> bool:
        if setup.size not in self.sizes:
            return False
        if self.sides and setup.sides:
            return all(count in self.sides for count in setup.sides)
        return not (self.sides or setup.sides)


class Launcher(NamedTuple):
    quick_play: Callable[[Exhibit], AnyGame]
    replay: Callable[[Exhibit, Setup, int], AnyGame]  # the game of that set-up and seed
    wizard: Callable[[Exhibit], Screen]
    showpiece: Callable[[Exhibit], AnyGame] | None = None  # opens well, for the attract loop
