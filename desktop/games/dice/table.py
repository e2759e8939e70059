"""The dice table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.dice.choreography import MARKERS, giving_back, script, taking
from desktop.games.dice.wording import outcry, reason, visitor_seat
from desktop.games.table.number_line import NumberLine
from desktop.games.table.rack import FlyingTile, Rack
from desktop.games.table.seats import COMPUTER, MEDIATOR, Seat
from desktop.games.table.tray import Tray
from desktop.play.meter import Meter
from desktop.play.views import Scene
from desktop.ui.box import FILL, Box
from desktop.ui.look import ORANGE, TEAL
from desktop.ui.motion import through
from desktop.ui.panel import Label, place_all
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import MARGIN
from desktop.ui.typeset import BODY, STRONG, TITLE
from engine.dice.events import Player, RoundPlayed, Turn
from engine.dice.settings import DiceSettings


class Side:
    """The widgets of one player."""

    def __init__(self, table: QWidget, seat: Seat, settings: DiceSettings, rule: Text) -> None:
        self.tray = Tray(table, seat, settings.sides)
        self.rack = Rack(table, seat.name, settings.word)
        self.outcry = Label(table)
        self.reason = Label(table, rule)
        self.warning = Label(table, "", STRONG.coloured(ORANGE))

    def explain(self, turn: Turn, other: Turn) -> None:
        colour = ORANGE if turn.after > turn.before else TEAL
        self.outcry.set_text(outcry(turn), STRONG.sized(38).coloured(colour))
        self.reason.set_text(reason(turn, other, self.rack.word))

    def warn(self) -> None:
        if self.rack.held == len(self.rack.word):
            self.warning.set_text(tr("The whole word!"))
        else:
            self.warning.set_text(tr("One letter from losing!") if self.rack.in_danger else "")

    def arrange(self, box: Box, tray: float) -> None:
        boxes = box.rows(tray, 140, 48, 84, 46, gap=1)
        self.rack_box, boxes[3] = boxes[1], boxes[3].centred(540)
        place_all((self.tray, self.rack, self.outcry, self.reason, self.warning), boxes)


class DiceTable(Scene[RoundPlayed]):
    def __init__(self, parent: QWidget, settings: DiceSettings) -> None:
        super().__init__(parent)
        self._word = settings.word
        self._played: RoundPlayed | None = None
        self._now = 0.0
        self.round = Label(self, tr("Ready?"), TITLE)
        self._goal = Label(self, tr("Whoever spells {word} loses.", word=self._word.upper()), BODY)
        self.mediator = Tray(self, MEDIATOR, settings.sides)
        self._line = NumberLine(self, settings.sides)
        self.meter = Meter(self)
        take, give = tr("The lower sum takes a letter."), tr("Beat the Mediator to give one back.")
        self.sides = {
            Player.VISITOR: Side(self, visitor_seat(settings), settings, take),
            Player.COMPUTER: Side(self, COMPUTER, settings, give),
        }
        self._tiles = {player: FlyingTile(self) for player in Player}

    def begin(self, step: RoundPlayed) -> None:
        self._played, self._now = step, 0
        self.round.set_text(tr("Round {number}", number=step.number))
        self.mediator.throw(step.mediator.dice)
        self._line.mark((step.mediator.total, step.visitor.total, step.computer.total))
        for player, side in self.sides.items():
            side.tray.throw(step.turn(player).dice)
            side.outcry.set_text("")
            side.reason.set_text("")

    def advance(self, seconds: float) -> None:
        if not (played := self._played):
            return
        explain = self._now < MARKERS[1] <= seconds
        self._now = seconds
        self.mediator.advance(seconds)
        self._line.advance(seconds)
        for player, other in zip(Player, reversed(Player), strict=True):
            side = self.sides[player]
            side.tray.advance(seconds)
            self._move_letter(played, player)
            side.rack.advance(seconds)
            if explain:
                side.explain(played.turn(player), played.turn(other))

    def settle(self, steps: Sequence[RoundPlayed]) -> None:
        if steps[-1] is not self._played:
            self.begin(steps[-1])
        self.advance(script(steps[-1]).seconds)
        for side in self.sides.values():
            side.warn()

    def _move_letter(self, played: RoundPlayed, player: Player) -> None:
        turn, side, tile = played.turn(player), self.sides[player], self._tiles[player]
        came = through(self._now, taking()) * turn.took
        went = through(self._now, giving_back(played)) * turn.gave_back
        side.rack.hold(turn.before + (came > 0.999) - (went > 0))
        if 0 < came <= 0.999 or 0 < went <= 0.999:
            marker = 0 if went else 1 + (player is Player.COMPUTER)
            pin = self._line.pin(marker).moved(*self._line_box[:2])
            slot = side.rack.slots()[side.rack.held].moved(*side.rack_box[:2])
            tile.fly(self._word[side.rack.held], pin, slot, 1 - went if went else came)
        else:
            tile.hide()

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN - 8, 6)
        if self.look.portrait:
            title, goal, tray, line, players, meter = box.rows(84, 56, 410, 184, FILL, 92, gap=6)
            left, right = players.columns(FILL, FILL, gap=16)
            line, meter = line.centred(800), meter.centred(800)
        else:
            left, middle, right = box.centred(2000).columns(FILL, FILL, FILL, gap=20)
            title, goal, tray, line, meter = middle.rows(74, 52, FILL, 184, 116, gap=8)
            goal = Box.around(goal.cx, goal.cy, 1000, goal.h)
            left, right = (side._replace(y=tray.y) for side in (left, right))
        self._line_box = line
        widgets = self.round, self._goal, self.mediator, self._line, self.meter
        place_all(widgets, (title, goal, tray, line, meter))
        for side, column in zip(self.sides.values(), (left, right), strict=True):
            side.arrange(column, tray.h)
        self.advance(self._now)
