"""A game being played: connects its controller to its views, history, sounds and visit log."""

from collections.abc import Iterable, Sequence
from math import inf
from time import monotonic
from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from desktop.play.controller import Controller
from desktop.play.exhibit import Exhibit, Transcript
from desktop.play.help import Help, Lesson
from desktop.play.history import History
from desktop.play.views import Finale, Scene
from desktop.store.settings import Setup
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.motion import timer
from desktop.ui.panel import announce, place
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen, edge_to_edge
from desktop.ui.table import RowsModel

_MASHING_SECONDS = 1.5


class GameScreen[Step, End](Screen):
    """A subclass calls `wire`, and answers the questions that follow it."""

    finale_finished = Signal()

    lessons: Sequence[Lesson]
    history_shares: Sequence[float]

    def __init__(self, exhibit: Exhibit, title: Text, setup: Setup, seed: int) -> None:
        super().__init__()
        self.set_caption(title)
        self.exhibit, self.setup, self.seed = exhibit, setup, seed
        self.finale: Finale | None = None
        self.is_visit = True
        self._visit: int | None = None
        self._pressed_at = -inf
        timer(self, exhibit.sounds.prepare, 10, once=True).start()  # after the first picture

    def wire(
        self,
        controller: Controller[Step, End],
        scene: Scene[Step],
        history: RowsModel[Step],
        step_text: Text,
        step_icon: str,
    ) -> None:
        self.controller, self.scene, self.history = controller, scene, history
        controller.began.connect(scene.begin)
        controller.advanced.connect(scene.advance)
        controller.shown.connect(scene.settle)
        controller.shown.connect(history.extend)
        controller.shown.connect(self._announce)
        controller.cued.connect(self._sound)
        controller.decided.connect(self._decide)
        controller.ended.connect(self._end)
        controller.auto_changed.connect(self._show_auto)
        scene.clicked.connect(self._press_on)
        rules = Button(self, tr("How to play"), self._open_help, "circle-question")
        self._history = Button(self, tr("History"), self._open_history, "scroll")
        self._step = Button(self, step_text, self._press_on, step_icon, main=True)
        self._auto = Button(self, "", lambda: controller.set_auto(not controller.auto))
        skip = Button(self, tr("To the end"), controller.skip, "forward-fast")
        self._show_auto(False)
        self.set_buttons(self._step, [rules, self._history], [self._auto, skip])

    def make_finale(self, end: End) -> Finale:
        raise NotImplementedError

    def visitor_won(self, end: End) -> bool:
        raise NotImplementedError

    def with_seed(self, seed: int) -> Self:
        raise NotImplementedError

    def transcript(self) -> Iterable[str]:
        raise NotImplementedError

    def is_playing(self) -> bool:
        return self.finale.timeline.running if self.finale else self.controller.busy

    def showEvent(self, event: QShowEvent) -> None:
        if self.is_visit and self._visit is None:
            game, self._started = self.setup, monotonic()
            self._visit = self.exhibit.store.visits.start(
                game.kind, self.seed, game.sides, game.size
            )
        self.controller.set_watched(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.controller.set_watched(False)
        if self.finale:
            self.finale.timeline.finish()

    def leave(self) -> None:
        if self._visit is not None:
            self.exhibit.store.visits.abandon(self._visit, *self._progress())

    def _progress(self) -> tuple[int, float]:
        return self.controller.steps_shown, monotonic() - self._started

    def _decide(self, end: End) -> None:
        self._step.relabel(tr("See the ending"), "flag-checkered")
        if self._visit is not None:
            self.exhibit.store.visits.finish(self._visit, self.visitor_won(end), *self._progress())

    def _end(self, end: End) -> None:
        self.scene.hide()
        self.finale = finale = self.make_finale(end)
        finale.timeline.finished.connect(self.finale_finished)
        same = Button(self, tr("Same game"), lambda: self._play(self.seed), "rotate-left")
        again = Button(self, tr("Play again"), self._play_again, "play", main=True)
        self.set_buttons(again, [same, self._history], finale.buttons)
        finale.show()
        self.take_focus()
        finale.start()
        self._sound("win" if self.visitor_won(end) else "lose")
        announce(self, finale.caption)
        self.exhibit.screens.fade_in()

    def _press_on(self) -> None:
        self._pressed_at = monotonic()
        self.controller.step()

    def _play_again(self) -> None:
        """It has the step button's place, so a run of clicks must not rush past the ending."""
        if (monotonic() - self._pressed_at) * self.exhibit.pace.speed > _MASHING_SECONDS:
            self._play(self.exhibit.fresh_seed())

    def _play(self, seed: int) -> None:
        screen = self.with_seed(seed)
        screen.returns = self.returns
        self.exhibit.screens.replace(screen)

    def _sound(self, name: str) -> None:
        self.exhibit.sounds.play(name)

    def _announce(self, steps: Sequence[Step]) -> None:
        announce(self, joined(*self.history.describe(steps[-1]), by=". "))

    def _show_auto(self, on: bool) -> None:
        self._auto.relabel(*((tr("Pause"), "pause") if on else (tr("Auto"), "play")))

    def _open_help(self) -> None:
        self.exhibit.screens.push(Help(self.exhibit, self.lessons))

    def _open_history(self) -> None:
        self.controller.hurry()
        name = f"{self.setup.label}-{self.seed}"
        transcript = Transcript(name, self.transcript) if self.controller.over else None
        self.exhibit.screens.push(
            History(self.exhibit, self.history, self.history_shares, transcript)
        )

    def arrange_body(self, box: Box) -> None:
        place(self.finale or self.scene, edge_to_edge(box))
