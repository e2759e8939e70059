"""Bullseye being played."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent

from desktop.games.bullseye.advisor import Advisor
from desktop.games.bullseye.choreography import Act, stage
from desktop.games.bullseye.ending import make_ending, result_of
from desktop.games.bullseye.lessons import LESSONS
from desktop.games.bullseye.party import Party, Rival
from desktop.games.bullseye.scene import BullseyeScene
from desktop.games.bullseye.teaching import Teacher
from desktop.games.bullseye.wording import TITLE, history_row, spoken
from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.exhibit import Exhibit
from desktop.play.match import VISITOR, Match
from desktop.play.playback import Playback, Script
from desktop.play.recorder import Result
from desktop.play.screen import GameScreen
from desktop.play.views import Finale
from desktop.store.settings import Setup
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.job import Job
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.table import RowsModel
from engine.bullseye import game
from engine.bullseye.events import BullseyeEvent, GameLost, RoundSettled
from engine.bullseye.players import choice_values, foal
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import SEATS, other
from engine.dice.settings import format_sides

_ROLL, _SEE_ENDING = (tr("Roll the dice"), "dice"), (tr("See the ending"), "flag-checkered")
_KEEP, _THROW_AGAIN = (tr("Keep"), "check"), (tr("Throw again"), "rotate")
_DIE_KEYS = Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3


class BullseyeScreen(GameScreen[BullseyeEvent, GameLost]):
    lessons = LESSONS
    history_shares = (2.4, 2.8, 6, 6)

    def __init__(self, exhibit: Exhibit, settings: BullseyeSettings, party: Party) -> None:
        setup = Setup("bullseye", settings.sides, settings.letters)
        super().__init__(exhibit, TITLE, setup, settings.seed)
        self.settings, self.party, self.hinted = settings, party, False
        if party.rival is Rival.FRIEND:
            self.again_text = tr("Rematch")
        self.advisor = advisor = Advisor(settings.sides, settings.letters)
        rival = {Rival.FOAL: foal, Rival.ORACLE: advisor.best, Rival.FRIEND: VISITOR}[party.rival]
        self.view = BullseyeScene(self, settings, party, self._stage)
        headers = tr("Round"), tr("Target"), *(persona.name for persona in party.personas)
        self.wire(
            Match(self, game, game.start(settings), (VISITOR, rival), stand_in=advisor.best),
            Playback(self, self._script, exhibit.pace),
            self.view,
            _Rounds(self, headers, partial(history_row, settings.word)),
        )
        self._go = Button(self.bar, "", self._act, main=True)
        self._hint = Button(self.bar, tr("Hint"), self._flip_hint, "lightbulb")
        self._hint.hide()  # until the first throw
        self._rivals = Button(self.bar, tr("Change rival"), self.change_rival, "user-group")
        self.teacher = Teacher(self, self.view.board, self._go, exhibit.pace)
        self._solving = Job(self, self._enable_hint)
        self._solving.run(lambda _: advisor.solution)
        self.view.picks_changed.connect(self._picked)
        self.dealer.turn_changed.connect(self._take_turn)
        self.offer(self._go, [self._rivals])

    def make_finale(self, end: GameLost) -> Finale:
        return make_ending(self, end)

    def result(self, end: GameLost) -> Result:
        return result_of(self, end)

    def again(self, seed: int) -> Self:
        """A rematch has a new word, and adds to the running score. A replay has neither."""
        settings, party = self.settings, self.party
        if seed != settings.seed and self.match.ending:
            word, key = friendly_pair(self.exhibit, settings.letters, unlike=settings.word)
            settings = replace(settings, seed=seed, word=word, key=key)
            party = party.after_win(other(self.match.ending.loser))
        screen = type(self)(self.exhibit, settings, party)
        screen.teacher.go_on_from(self.teacher)
        return screen

    def transcript(self) -> Iterable[str]:
        seed = tr("Seed {seed}", seed=str(self.seed))
        yield str(
            joined(TITLE, format_sides(self.settings.sides), self.settings.word, seed, by=", ")
        )
        yield from (str(self.spoken(step)) for step in self.playback.steps)

    def spoken(self, step: BullseyeEvent) -> Text:
        return spoken(step, self.settings.word, self.party.personas)

    def change_rival(self) -> None:
        from desktop.games.bullseye.rivals import RivalScreen  # which opens this screen

        self.exhibit.screens.replace(RivalScreen(self.exhibit, self.party.rival))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.match.state.table.round:
            self._take_turn()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DIE_KEYS and not self.finale:
            self.view.flip(_DIE_KEYS.index(event.key()))
        else:
            event.ignore()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.teacher.pointer.cover()

    def _stage(self, event: BullseyeEvent) -> Act:
        by_hand = () if self.match.auto else self.party.visitors
        return stage(event, self.settings.sides, machines=set(SEATS).difference(by_hand))

    def _script(self, event: BullseyeEvent) -> Script:
        act = self._stage(event)
        return Script(act.seconds, act.cues, rest=1.2 if isinstance(event, RoundSettled) else 0.2)

    def _take_turn(self) -> None:
        if self.finale:
            return
        table, asks = self.match.state.table, self.dealer.asks_visitor
        self.view.ask(table if asks else None)
        self._label_main()
        self._enable_hint()
        if table.round and self._rivals in self.bar.others:
            self.offer(self._go, [self._hint])
        # While it is not the visitor's turn the screen keeps the focus, so that no key goes astray.
        if asks or not (self.match.choices or self.playback.running):
            self._go.setEnabled(True)
            if self.hasFocus():
                self._go.setFocus()
        else:
            self.setFocus()
            self._go.setEnabled(False)
        if not asks:
            self.teacher.pointer.dismiss()
        elif table.turn is None:
            self.teacher.between_rounds(self.playback.moment.step)
        else:
            self.teacher.at_choice(table)

    def _picked(self) -> None:
        self.exhibit.sounds.play("tick")
        self._label_main()
        self.teacher.after_pick()

    def _label_main(self) -> None:
        if self.playback.running:
            return
        label = _THROW_AGAIN if self.view.picked else _KEEP
        if not self.match.choices:
            label = _SEE_ENDING
        elif self.match.state.table.turn is None:
            label = _ROLL
        if label[0] is not self._go.face:  # a new label lays the whole bar out again
            self._go.relabel(*label)

    def _act(self) -> None:
        if self.dealer.asks_visitor and self.match.state.table.turn is not None:
            self.match.choose(self.view.picked)
        else:
            self.dealer.go_on()

    def _enable_hint(self, _: object = None) -> None:
        if self.finale:
            return
        is_choice = self.dealer.asks_visitor and len(self.match.choices) > 1
        self._hint.setEnabled(is_choice and not self._solving.running)
        self._hint.set_on(not self.view.board.hint.isHidden())

    def _flip_hint(self) -> None:
        self.teacher.pointer.dismiss()
        if self._hint.isChecked():
            self.view.hide_hint()
        else:
            self.view.show_hint(choice_values(self.advisor.solution, self.match.state))
            if not self.hinted and self.party.rival is not Rival.FRIEND:
                self.teacher.warn_of_hint()
            self.hinted = True
        self._enable_hint()


class _Rounds(RowsModel[BullseyeEvent]):
    def extend(self, rows: Sequence[BullseyeEvent]) -> None:
        super().extend([row for row in rows if isinstance(row, RoundSettled)])
