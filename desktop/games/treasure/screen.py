"""Treasure Run being played."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self

from PySide6.QtGui import QShowEvent

from desktop.games.treasure.choreography import script
from desktop.games.treasure.finale import RunFinale
from desktop.games.treasure.lessons import LESSONS
from desktop.games.treasure.other_doors import OtherDoors
from desktop.games.treasure.replay import draw_choice
from desktop.games.treasure.teaching import teach
from desktop.games.treasure.view import ForkView
from desktop.games.treasure.wording import EXPECTED, WAY_NAMES, gold, hint, history_row, stage_count
from desktop.play.exhibit import Exhibit
from desktop.play.match import Match
from desktop.play.playback import Playback
from desktop.play.recorder import Result
from desktop.play.review.pointer import Tip
from desktop.play.review.record import Review
from desktop.play.review.screen import ReviewScreen
from desktop.play.review.standing import NO_RECORD, StandingRow
from desktop.play.screen import GameScreen
from desktop.store.settings import Setup
from desktop.ui.button import Button
from desktop.ui.job import Job
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, joined, sentences, tr
from desktop.ui.table import RowsModel
from engine.analysis import analyse
from engine.game import play_out
from engine.treasure import game
from engine.treasure.events import RunEnded, Step, Way
from engine.treasure.game import TreasureState
from engine.treasure.settings import TreasureSettings

if TYPE_CHECKING:
    from engine.treasure.oracle import Oracle


def load_oracle(stages: int) -> Oracle:
    """Loads NumPy, and so belongs in a `Job` the first time."""
    from engine.treasure.oracle import oracle

    return oracle(stages)


class TreasureScreen(GameScreen[Step, RunEnded]):
    lessons = LESSONS
    history_shares = (2.2, 3.4, 7, 1.6, 2)

    def __init__(
        self, exhibit: Exhibit, settings: TreasureSettings, *, teaches: bool = True
    ) -> None:
        setup = Setup("treasure", None, settings.stages)
        super().__init__(exhibit, tr("Treasure Run"), setup, settings.seed)
        self.settings, self._teaches, self._hinted = settings, teaches, False
        self._start = game.start(settings)
        assert self._start.fork
        self._oracle = partial(load_oracle, settings.stages)
        self.view = ForkView(self, exhibit.pace, self._start.fork, settings.seed)
        headers = tr("Stage"), tr("Choice"), tr("Found"), tr("HP"), tr("Gold")
        self.wire(
            Match(self, game, self._start, stand_in=self._best_way),
            Playback(self, script, exhibit.pace),
            self.view,
            RowsModel(self, headers, history_row),
        )
        self.offer(None, [Button(self.bar, tr("Hint"), self._ask_for_hint, "lightbulb")])
        self.view.chosen.connect(self._choose)
        self.dealer.turn_changed.connect(self._teach)
        self._solving = Job(self, self._solved)
        self._solving.run(lambda _: load_oracle(settings.stages))
        self._wants_hint = False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._teach()

    def take_focus(self) -> None:
        if self.finale:
            super().take_focus()
        else:
            self.view.signs[Way.OPEN].setFocus()

    def _best_way(self, state: TreasureState) -> Way:
        return self._oracle()(state)

    def _choose(self, way: Way) -> None:
        if self.dealer.asks_visitor:
            self.match.choose(way)
        else:
            self.dealer.go_on()

    def _teach(self) -> None:
        fork, self._wants_hint = self.view.fork, False
        if fork and self._teaches and self.dealer.asks_visitor:
            teach(self.view, fork, [step.fork for step in self.playback.steps])
        else:
            self.view.pointer.dismiss()

    def _ask_for_hint(self) -> None:
        self.playback.hurry()
        self._wants_hint = True
        if not self._solving.running:
            self._solved(self._oracle())

    def _solved(self, oracle: Oracle) -> None:
        if self._wants_hint and (fork := self.view.fork):
            notice = "" if self._hinted else NO_RECORD
            self._hinted = True
            worth = oracle.worth(fork)
            self.view.show_hint(worth, notice)
            best = partial(self.view.spot_on, oracle.best(fork))
            self.view.pointer.teach([Tip("", best)])
            announce(self, sentences(hint(worth), notice))

    def spoken(self, step: Step) -> Text:
        signs = (sign.caption for sign in self.view.signs.values() if self.view.fork)
        return sentences(self.view.news.caption, self.view.vitals.caption, *signs)

    def make_finale(self, end: RunEnded) -> RunFinale:
        self.view.stage.prepare()
        finale = RunFinale(self, self.exhibit.pace, end)
        standing = self.exhibit.store.visits.standing(self.setup, end.gold)
        finale.add_standing(StandingRow(finale, standing, end.gold, gold, hinted=self._hinted))
        finale.onward = Button(self.bar, tr("The other doors"), self._open_doors, "door-open")
        finale.buttons = [Button(self.bar, tr("Luck or skill?"), self._open_review, "clover")]
        return finale

    def _open_doors(self) -> None:
        *_, oracle_run = play_out(game, self._start, self._best_way)
        assert self.match.ending and isinstance(oracle_run, RunEnded)
        doors = OtherDoors(
            self.exhibit.pace,
            self.match.ending,
            oracle_run,
            self._turn_to_review,
            self._leave_doors_to_play,
        )
        self.exhibit.screens.push(doors)

    def _leave_doors_to_play(self) -> None:
        self.exhibit.screens.pop()
        self.play_again()

    def _turn_to_review(self) -> None:
        self.exhibit.screens.replace(self._review())

    def _open_review(self) -> None:
        self.exhibit.screens.push(self._review())

    def _review(self) -> ReviewScreen:
        review = Review(
            analyse(game, self._oracle(), self._start, self.match.state.ways),
            measure=EXPECTED,
            amount=gold,
            ceiling=0,
            name_choice=lambda _, way: WAY_NAMES[way],
            draw_choice=draw_choice,
            grain=1,
        )
        return ReviewScreen(self.exhibit, review, self.play_again)

    def result(self, end: RunEnded) -> Result:
        return Result(won=end.gold > 0, score=end.gold, hinted=self._hinted)

    def again(self, seed: int) -> Self:
        return type(self)(self.exhibit, replace(self.settings, seed=seed), teaches=False)

    def transcript(self) -> Iterable[str]:
        seed = tr("Seed {seed}", seed=str(self.seed))
        yield str(joined(self.caption, stage_count(self.settings.stages), seed, by=", "))
        for step in self.playback.steps:
            yield "\t".join(map(str, history_row(step)))
