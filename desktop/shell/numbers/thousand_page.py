"""A thousand games: the guess, the run, and the exact odds."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.play.charts.figure_view import Sheet
from desktop.play.charts.thousand import Thousand
from desktop.play.exhibit import Exhibit
from desktop.play.review.pointer import Pointer, Tip
from desktop.shell.numbers.course import CURVE, LENGTH, Timetable
from desktop.shell.numbers.guess import Guesses, Score
from desktop.shell.numbers.piles import Piles, piles_figure, play_piles, seeds_around
from desktop.shell.numbers.scene_view import SceneView
from desktop.store.settings import Setup
from desktop.ui.box import Box
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.look import GOLD
from desktop.ui.motion import Timeline
from desktop.ui.pages import reveal
from desktop.ui.panel import announce, box_within
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import STRONG

_POINTED_AT = (200, 500, 800) * 3  # several, so that the hand gives no answer away


class Phase(Enum):
    GUESSING = auto()
    RUNNING = auto()
    DONE = auto()


class ThousandPage(Sheet):
    changed = Signal()
    """Its phase, or whether it can start."""

    def __init__(
        self, parent: QWidget, exhibit: Exhibit, thousand: Thousand, setup: Setup, own: int | None
    ) -> None:
        """`own` is the seed of the game that the visitor has just played."""
        super().__init__(parent)
        self._exhibit, self._thousand, self._setup, self._own = exhibit, thousand, setup, own
        self.headline = Label(self, "", STRONG.sized(36).coloured(GOLD))
        self.detail = Label(self)
        self.view = SceneView(self, thousand, setup, flagged=own is not None)
        self._score = Score(self, thousand.scenery)
        self._guesses = self.view.over_field = Guesses(self.view, thousand.scenery, self._guess)
        self.hold(self.headline, self.detail, self._score, self.view)
        self._dealer = Job[Piles](self, self._take)
        self.timeline = Timeline(self, exhibit.pace)
        self.timeline.advanced.connect(self._advance)
        self.timeline.finished.connect(self._conclude)
        self.view.tapped.connect(self.timeline.finish)
        self.pointer = Pointer(self, exhibit.pace)
        self.deal()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.pointer.cover()

    @property
    def can_start(self) -> bool:
        return self.piles is not None and self.guess is not None

    def deal(self) -> None:
        """Another thousand, played while the visitor guesses."""
        self.piles: Piles | None = None
        self.guess: int | None = None
        thousand, setup = self._thousand, self._setup
        first = self._own or self._exhibit.fresh_seed()
        seeds = seeds_around(first, self._exhibit.chance)
        self._dealer.run(lambda progress: play_piles(thousand, setup, seeds, first, progress))
        self._guesses.mark(None)
        self._guesses.show()
        self._score.show_score(0, 0, None, None)
        self.view.present(None)
        self.view.show_moment(None)
        self._enter(Phase.GUESSING, thousand.question, tr("Make a guess."))
        buttons = (self._guesses.buttons[wins] for wins in _POINTED_AT)
        self.pointer.teach([Tip("", partial(box_within, self, button)) for button in buttons])

    def take_focus(self) -> None:
        next(iter(self._guesses.buttons.values())).setFocus()

    def _take(self, piles: Piles) -> None:
        self.piles, self._timetable = piles, Timetable(piles, bool(self._thousand.goal))
        self.view.set_games(piles, self._timetable)
        self.changed.emit()

    def _guess(self, wins: int) -> None:
        self.guess = wins
        self.pointer.dismiss()
        self._guesses.mark(wins)
        self._score.show_score(0, 0, wins, None)
        self.detail.set_text(tr("Your guess: {guess}", guess=wins))
        self.changed.emit()

    def start(self) -> None:
        self._enter(Phase.RUNNING, self._thousand.legend, self.detail.caption)
        self._guesses.hide()
        reveal(self.view)
        self._exhibit.sounds.play(self._thousand.sound)
        self.timeline.play(LENGTH)

    def _advance(self, now: float) -> None:
        assert self.piles
        exact = self.piles.chance if now > CURVE[0] else None
        self._score.show_score(*self._timetable.score(now), self.guess, exact)
        self.view.show_moment(now)

    def _conclude(self) -> None:
        assert self.piles and self.guess
        figure = piles_figure(self.piles, self._thousand)
        self.view.present(figure)
        if self.isVisible():
            self._exhibit.sounds.play("prize")
        self._enter(
            Phase.DONE, self._thousand.verdict(self.piles.wins, self.guess), figure.sentence
        )

    def _enter(self, phase: Phase, headline: Text, detail: Text) -> None:
        self.phase = phase
        self.headline.set_text(headline)
        self.detail.set_text(detail)
        announce(self, joined(headline, detail))
        self.changed.emit()
