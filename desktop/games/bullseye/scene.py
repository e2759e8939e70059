"""Bullseye's scene: a line of news over the board, and the dice that a visitor holds up."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.board import Board
from desktop.games.bullseye.choreography import Act, choosing, opening
from desktop.games.bullseye.party import Party
from desktop.games.bullseye.tally import Tally
from desktop.games.bullseye.wording import choice_name, outcome
from desktop.games.table.seats import VISITOR
from desktop.play.playback import Moment
from desktop.play.views import Scene
from desktop.ui.label import Label
from desktop.ui.layout import Row
from desktop.ui.look import CREAM, GOLD
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import MARGIN
from desktop.ui.typeset import HEADING, STRONG
from engine.bullseye.events import BullseyeEvent, ChoiceMade, RoundSettled, TargetSet
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import KEEP, Choice, Table

_NEWS = STRONG.sized(34)


class BullseyeScene(Scene[BullseyeEvent]):
    picks_changed = Signal()

    def __init__(
        self,
        parent: QWidget,
        settings: BullseyeSettings,
        party: Party,
        stage: Callable[[BullseyeEvent], Act],
    ) -> None:
        super().__init__(parent, gap=4, margin=(MARGIN, 4))
        self._settings, self._personas, self._stage = settings, party.personas, stage
        self._asking: Table | None = None
        self._told: object = ()
        self._before_hint: Text = ""
        self.picked: Choice = KEEP
        self.round = Label(self, "", HEADING)
        self.news = Label(self, "", _NEWS)
        self.board = Board(self, settings, self._personas)
        head = Row(self, self.round, self.news, shares=(0, 1, 0), stacks=True)
        if any(party.wins):
            head.add(Tally(self, party))
        self.add(head, self.board)
        self.board.hint.chosen.connect(self.pick)
        for place in self.board.places:
            place.die_tapped.connect(self.flip)

    def present(self, moment: Moment[BullseyeEvent]) -> None:
        _, event, now = moment
        sight = self._stage(event).sight(now) if event else opening(self._settings.sides)
        self.board.show_sight(sight)
        arrow = None if sight.turn is None else sight.range.arrows[sight.turn]
        cheering = bool(arrow and arrow.cheered)
        if (event, cheering) != self._told:
            self._told = event, cheering
            number = event.after.round if event else 0
            self.round.set_text(tr("Round {number}", number=number) if number else tr("Ready?"))
            text, colour = (tr("Bullseye!"), GOLD) if cheering else self._news(event, sight.turn)
            self.news.set_text(text, _NEWS.coloured(colour))

    def ask(self, table: Table | None) -> None:
        """Lets the visitor whose turn it is on this table pick up dice. None ends that."""
        self._asking, self.picked = table, KEEP
        self.board.make_room_for_hint(None)
        for seat, place in enumerate(self.board.places):
            place.invite(table is not None and table.turn == seat)

    def flip(self, place: int) -> None:
        self.pick(tuple(sorted({place}.symmetric_difference(self.picked))))

    def pick(self, choice: Choice) -> None:
        table = self._asking
        if table is None or table.turn is None:
            return
        self.picked = choice
        sight = choosing(table, table.turn, self._settings.sides, choice)
        self.board.show_sight(sight)
        self.board.hint.mark(choice)
        reach: Text = ""
        if spread := sight.range.spread:
            reach = tr("From {low} to {high}", low=min(spread.chances), high=max(spread.chances))
        announce(self, joined(choice_name(table.hands[table.turn], choice), reach, by=". "))
        self.picks_changed.emit()

    def show_hint(self, values: Mapping[Choice, float]) -> None:
        table, hint = self._asking, self.board.hint
        assert table and table.turn is not None
        self.board.make_room_for_hint(table.turn)
        hint.offer(table.hands[table.turn], values, self._personas[table.turn].colour)
        hint.mark(self.picked)
        self._before_hint = self.news.caption
        self.news.set_text(tr("Your chance to win"))
        announce(self, hint.caption)

    def hide_hint(self) -> None:
        self.board.make_room_for_hint(None)
        self.news.set_text(self._before_hint)

    def _news(self, event: BullseyeEvent | None, turn: int | None) -> tuple[Text, str]:
        match event:
            case None:
                return tr("Whoever takes %Ln letter(s) loses.", n=self._settings.letters), CREAM
            case TargetSet():
                return tr("Where is the target?"), GOLD
            case RoundSettled():
                return outcome(event, self._settings.word, self._personas), CREAM
            case ChoiceMade(seat=seat, choice=choice):
                chosen = choice_name(event.before.hands[seat], choice)
                persona = self._personas[seat]
                return joined(persona.name, chosen, by=": "), persona.colour
        persona = self._personas[turn or 0]
        if persona == VISITOR:
            return tr("Your turn"), persona.colour
        return tr("{name}’s turn", name=persona.name), persona.colour
