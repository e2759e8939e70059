"""The dice table."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from desktop.games.dice.choreography import MARKERS, TAKING, giving_back
from desktop.games.dice.wording import outcome, visitor_persona
from desktop.games.table.number_line import NumberLine
from desktop.games.table.rack import FlyingTile, Rack
from desktop.games.table.seats import COMPUTER, MEDIATOR
from desktop.games.table.tray import Toss, Tray
from desktop.play.meter import Meter
from desktop.play.playback import Moment
from desktop.play.views import Scene
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.label import Label
from desktop.ui.layout import Card, Row
from desktop.ui.look import CREAM, GOLD, GROUND, ORANGE, PANEL
from desktop.ui.motion import ease_out, through
from desktop.ui.panel import box_within
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import MARGIN
from desktop.ui.typeset import SMALL, STRONG
from engine.dice.events import Player, RoundPlayed
from engine.dice.settings import DiceSettings

_GIVING = tr("Beat the Mediator: give one back")
_NONE_TO_GIVE = tr("No letter to give back")


class Place(NamedTuple):
    """The widgets of one player."""

    tray: Tray
    rack: Rack
    tile: FlyingTile


class Rule(Label):
    """One of the two rules, which lights up when it acts."""

    def __init__(self, parent: QWidget, text: Text, colour: str) -> None:
        super().__init__(parent, text, SMALL)
        self._colour, self.lit = colour, False

    def light(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit, self.text_style = lit, SMALL.coloured(self._colour if lit else CREAM)
            self.update()

    def needs(self, width: float) -> tuple[float, float]:
        across, down = super().needs(width - 32)
        return across + 32, down + 10

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, GROUND, self._colour if self.lit else PANEL, 14, 4 if self.lit else 2)
        super().paint(canvas, box.inset(16, 0))


class DiceTable(Scene[RoundPlayed]):
    def __init__(self, parent: QWidget, settings: DiceSettings) -> None:
        super().__init__(parent, gap=6, margin=(MARGIN, 4))
        self._settings, self._moment = settings, Moment[RoundPlayed]()
        self._told: object = ()
        self.round = Label(self, "", STRONG.sized(28).coloured(GOLD))
        self.news = Label(self, "", STRONG.sized(38))
        self.mediator = Tray(self, MEDIATOR, settings.sides)
        self.line = NumberLine(self, settings.sides)
        self.meter = Meter(self, framed=False)
        personas = visitor_persona(settings), COMPUTER
        self.places = {
            player: Place(
                Tray(self, persona, settings.sides),
                Rack(self, persona.name, settings.word),
                FlyingTile(self),
            )
            for player, persona in zip(Player, personas, strict=True)
        }
        self.taking = Rule(self, tr("Lower sum: take a letter"), ORANGE)
        self.giving = Rule(self, _GIVING, GOLD)
        self._trays = Row(self, *(place.tray for place in self.places.values()))
        self._racks = Row(self, *(place.rack for place in self.places.values()), shares=(4, 5, 4))
        self._standing = Card(self, self.round, self.meter, gap=0, margin=(8, 4))
        rules = Row(self, self.taking, self.giving, gap=8, stacks=True)
        self._head = Row(self, self.news, shares=(0, 0), gap=40)
        self.add(self._head, self._trays, self._racks, self.line, rules)
        self._lay_out()

    def restyle(self) -> None:
        super().restyle()
        self._lay_out()

    def _lay_out(self) -> None:
        """The Mediator sits between the players, or above them on an upright screen."""
        is_low = self.look.text_scale > 1 and not self.look.portrait
        (self._head if is_low else self._standing).insert(0, self.round)
        if self.look.portrait:
            self.insert(1, self.mediator)
            self.insert(4, self._standing)
        else:
            self._trays.insert(1, self.mediator)
            self._racks.insert(1, self._standing)

    def present(self, moment: Moment[RoundPlayed]) -> None:
        past, played, now = self._moment = moment
        judged = now >= MARKERS[1]
        if (played, judged) != self._told:
            self._told = played, judged
            self._tell(played, judged)
        if not played:
            return
        last, sides = past[-1] if past else None, self._settings.sides
        self.mediator.present(
            Toss(played.number, played.mediator.dice, last.mediator.dice if last else sides), now
        )
        sums = played.mediator.total, played.visitor.total, played.computer.total
        self.line.mark(sums, ease_out(through(now, MARKERS)))
        for player, place in self.places.items():
            before = last.turn(player).dice if last else sides
            place.tray.present(Toss(played.number, played.turn(player).dice, before), now)
            self._move_letter(played, player, now)
        turns = played.visitor, played.computer
        self.taking.light(judged and any(turn.took for turn in turns))
        gives = any(turn.gave_back for turn in turns)
        self.giving.light(gives and now > giving_back(played)[0])
        in_vain = judged and not gives and any(turn.over_mediator for turn in turns)
        if (rule := _NONE_TO_GIVE if in_vain else _GIVING) is not self.giving.caption:
            self.giving.set_text(rule)

    def _tell(self, played: RoundPlayed | None, judged: bool) -> None:
        if played:
            self.round.set_text(tr("Round {number}", number=played.number))
            self.news.set_text(outcome(self._settings, played) if judged else "")
        else:
            self.round.set_text(tr("Ready?"))
            self.news.set_text(tr("Whoever takes %Ln letter(s) loses.", n=len(self._settings.word)))

    def _move_letter(self, played: RoundPlayed, player: Player, now: float) -> None:
        turn, (tray, rack, tile) = played.turn(player), self.places[player]
        came = through(now, TAKING) if turn.took else 0
        went = through(now, giving_back(played)) if turn.gave_back else 0
        has_landed, has_left = came == 1, went > 0
        rack.hold(turn.before + has_landed - has_left, suspense=now if now < MARKERS[1] else 0)
        tray.set_weather(rack.held - turn.before)
        if not (0 < came < 1 or 0 < went < 1):
            tile.hide()
            return
        mediators, own = 0, 1 + list(Player).index(player)
        pin = box_within(self, self.line, self.line.pin(mediators if has_left else own))
        slot = box_within(self, rack, rack.slots()[rack.held])
        tile.fly(self._settings.word[rack.held], pin, slot, 1 - went if has_left else came)
