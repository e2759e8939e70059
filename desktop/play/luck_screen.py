"""The screen of a game of pure luck, whose one choice is to go on."""

from collections.abc import Iterable

from desktop.play.screen import GameScreen
from desktop.ui.button import Button
from desktop.ui.phrases import Text, joined, tr
from desktop.words.languages import ENGLISH


class LuckScreen[Step, End](GameScreen[Step, End]):
    is_pure_luck = True

    def offer_step(self, text: Text, icon: str) -> None:
        """After `wire`: names the main action."""
        self._step = Button(self.bar, text, self.dealer.go_on, icon, main=True)
        self._auto = Button(self.bar, "", self._flip_auto)
        skip = Button(self.bar, tr("To the end"), self.dealer.skip, "forward-fast")
        self.match.seats_changed.connect(self._show_auto)
        self.dealer.decided.connect(self._point_to_ending)
        self._show_auto()
        self.offer(self._step, [self._auto], [skip])

    def console_lines(self) -> Iterable[str]:
        """Hook: the game as the console prints it, which is in English only."""
        raise NotImplementedError

    def summary(self, end: End) -> Iterable[Text]:
        """Hook: the set-up and the ending, in a visitor's words."""
        raise NotImplementedError

    def transcript(self) -> Iterable[str]:
        if self.exhibit.language().code == ENGLISH:
            return self.console_lines()
        assert self.match.ending is not None
        heading = joined(self.caption, tr("Seed {seed}", seed=str(self.seed)), by=", ")
        steps = (str(self.spoken(step)).replace("\n", ", ") for step in self.playback.steps)
        return map(str, (heading, *steps, *self.summary(self.match.ending)))

    def _flip_auto(self) -> None:
        self.match.set_auto(not self.match.auto)

    def _show_auto(self) -> None:
        self._auto.relabel(*((tr("Pause"), "pause") if self.match.auto else (tr("Auto"), "play")))

    def _point_to_ending(self) -> None:
        self._step.relabel(tr("See the ending"), "flag-checkered")
