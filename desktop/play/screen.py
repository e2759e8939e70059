"""A game being played: connects its match to its scene, history, sounds and log."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from desktop.play.dealer import Dealer
from desktop.play.exhibit import Exhibit, Played, Transcript
from desktop.play.help import Help, Lesson
from desktop.play.history import History
from desktop.play.match import Match
from desktop.play.playback import Playback
from desktop.play.recorder import Origin, Recorder, Result
from desktop.play.tap_guard import TapGuard
from desktop.play.views import Finale, Scene
from desktop.store.settings import Setup
from desktop.ui.button import Button
from desktop.ui.motion import timer
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, sentences, tr
from desktop.ui.screen import Screen
from desktop.ui.table import RowsModel


class GameScreen[Step, End](Screen):
    """A subclass calls `wire`, then `offer`, and fills in the hooks."""

    finale_finished = Signal()

    lessons: Sequence[Lesson]
    history_shares: Sequence[float]
    is_pure_luck = False
    again_text: Text = tr("Play again")

    def __init__(self, exhibit: Exhibit, title: Text, setup: Setup, seed: int) -> None:
        super().__init__()
        self.set_caption(title)
        self.exhibit, self.setup, self.seed, self.activity = exhibit, setup, seed, setup.kind
        self.origin = Origin.VISITOR
        self.finale: Finale | None = None
        self._recorder: Recorder | None = None
        self.help_button = Button(self.bar, tr("How to play"), self._open_help, "circle-question")
        self.history_button = Button(self.bar, tr("History"), self._open_history, "scroll")
        self.history_button.hide()
        timer(self, exhibit.sounds.prepare, 10, once=True).start()  # after the first picture

    def wire(
        self,
        match: Match[Any, Any, Step, End],
        playback: Playback[Step],
        scene: Scene[Step],
        history: RowsModel[Step],
    ) -> None:
        self.match, self.playback, self.scene, self.history = match, playback, scene, history
        self.dealer = Dealer(match, playback)
        playback.advanced.connect(scene.present)
        playback.shown.connect(history.extend)
        playback.shown.connect(self._tell)
        playback.cued.connect(self._sound)
        self.dealer.decided.connect(self._decide)
        self.dealer.ended.connect(self._end)
        scene.tapped.connect(self.dealer.go_on)
        self.set_body(scene, edge_to_edge=True)
        scene.present(playback.moment)

    def offer(
        self, main: Button | None, right: Sequence[Button], spare: Sequence[Button] = ()
    ) -> None:
        """The buttons during play. How to play and History join them."""
        self.set_buttons(main, [self.help_button], right, [self.history_button, *spare])

    def make_finale(self, end: End) -> Finale:
        """Hook: the ending's scene."""
        raise NotImplementedError

    def result(self, end: End) -> Result:
        """Hook: what the log is told."""
        raise NotImplementedError

    def again(self, seed: int) -> Self:
        """Hook: another game with this set-up. With the same seed, it is the same game."""
        raise NotImplementedError

    def transcript(self) -> Iterable[str]:
        """Hook: the finished game as lines of text."""
        raise NotImplementedError

    def spoken(self, step: Step) -> Text:
        """Hook: what a screen reader is told once a step has been shown."""
        return sentences(*self.history.describe(step))

    def is_playing(self) -> bool:
        return self.finale.timeline.running if self.finale else self.dealer.busy

    def showEvent(self, event: QShowEvent) -> None:
        self._recorder = self._recorder or Recorder(
            self, self.exhibit, self.setup, self.seed, self.origin
        )
        self.dealer.set_watched(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.dealer.set_watched(False)
        if self.finale:
            self.finale.timeline.finish()

    def leave(self) -> None:
        self.dealer.set_watched(False)
        if self._recorder:
            self._recorder.leave()

    def _tell(self, steps: Sequence[Step]) -> None:
        announce(self, self.spoken(steps[-1]))
        if self._recorder:
            self._recorder.progress(len(self.history.rows))

    def _decide(self) -> None:
        assert self.match.ending is not None
        if self._recorder:
            self._recorder.finish(self.result(self.match.ending))

    def _end(self) -> None:
        assert self.match.ending is not None
        self.finale = finale = self.make_finale(self.match.ending)
        finale.timeline.finished.connect(self.finale_finished)
        self.set_body(finale, edge_to_edge=True)
        again = Button(self.bar, self.again_text, self.play_again, "play", main=True)
        same = Button(self.bar, tr("Replay this game"), self._replay, "rotate-left")
        left = []
        if self.is_pure_luck and self.exhibit.settings.numbers_on:
            left = [Button(self.bar, tr("A thousand games"), self._show_thousand, "chart-simple")]
        if finale.onward:
            left.append(finale.onward)
        self.set_buttons(again, left, finale.buttons, [same, self.history_button])
        TapGuard(self, finale, self.exhibit)
        finale.start()
        self._sound("win" if self.result(self.match.ending).won else "lose")
        self.exhibit.screens.fade_in()

    def play_again(self) -> None:
        origin = Origin.VISITOR if self.origin is Origin.REPLAY else self.origin
        self._play(self.exhibit.fresh_seed(), origin)

    def _replay(self) -> None:
        self._play(self.seed, Origin.REPLAY if self.origin is Origin.VISITOR else self.origin)

    def _play(self, seed: int, origin: Origin) -> None:
        screen = self.again(seed)
        screen.returns, screen.origin = self.returns, origin
        self.exhibit.screens.replace(screen)

    def _sound(self, name: str) -> None:
        self.exhibit.sounds.play(name)

    def _show_thousand(self) -> None:
        self.exhibit.thousand_wanted.emit(Played(self.setup, self.seed))

    def _open_help(self) -> None:
        self.exhibit.screens.push(Help(self.exhibit, self.lessons))

    def _open_history(self) -> None:
        self.playback.skip()
        name = f"{self.setup.label}-{self.seed}"
        transcript = Transcript(name, self.transcript) if self.dealer.over else None
        self.exhibit.screens.push(
            History(self.exhibit, self.history, self.history_shares, transcript)
        )
