"""The places at the table: the Mediator's, and a player's with dice to pick up."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.hands import bowl_in, die_box, draw_hand
from desktop.games.bullseye.sight import Both, Hand
from desktop.games.bullseye.wording import working
from desktop.games.table.rack import Rack
from desktop.games.table.seats import MEDIATOR, Persona
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.look import GROUND, INK, PANEL
from desktop.ui.panel import Panel, place
from desktop.ui.phrases import joined, tr
from desktop.ui.typeset import LEFT, STRONG, measure
from engine.bullseye.settings import BullseyeSettings
from engine.bullseye.table import THROW_ALL
from engine.dice.settings import Sides

_NAME = STRONG.sized(36).aligned(LEFT)
_SMALLEST_RACK = 0.6
_BUST, _TILE, _GAP = 88.0, 64.0, 12.0


class _Place(Panel):
    def __init__(self, parent: QWidget, persona: Persona, sides: Sides) -> None:
        super().__init__(parent)
        self.persona, self.sides, self.hand = persona, sides, Hand()
        self.bowl = Box(0, 0, 0, 0)
        self.set_caption(persona.name)

    def show_hand(self, hand: Hand) -> None:
        if hand != self.hand:
            self.hand = hand
            self.damage(self.bowl.inset(0, -0.25 * self.bowl.h))
            told = working(hand.dice) if hand.total else ""
            self.describe(joined(self.persona.name, told, by=": "))

    def paint_hand(self, canvas: Canvas, inviting: bool = False) -> None:
        draw_hand(canvas, self.bowl, self.sides, self.hand, self.persona.colour, inviting)


class MediatorPlace(_Place):
    def __init__(self, parent: QWidget, sides: Sides) -> None:
        super().__init__(parent, MEDIATOR, sides)

    def arrange(self, box: Box) -> None:
        bust = min(140, box.h * 0.36)
        self._bust, rest = box.centred(h=bust + box.w * 0.66).rows(bust, FILL, gap=6)
        self.bowl = bowl_in(rest)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.art(MEDIATOR.bust, self._bust.fitted())
        self.paint_hand(canvas)


class PlayerPlace(_Place):
    """It is lit in its player's colour while it is their turn."""

    die_tapped = Signal(int)

    def __init__(
        self, parent: QWidget, personas: Both[Persona], seat: int, settings: BullseyeSettings
    ) -> None:
        super().__init__(parent, personas[seat], settings.sides)
        self._names, self.lit = [persona.name for persona in personas], False
        self.rack = Rack(self, self.persona.name, settings.word)
        self.dice = [_Die(self, partial(self.die_tapped.emit, at)) for at in THROW_ALL]
        self.invite(False)

    def light(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit = lit
            self.update()

    def invite(self, to_pick: bool) -> None:
        for die in self.dice:
            die.setVisible(to_pick)
        self.damage(self.bowl)

    def show_hand(self, hand: Hand) -> None:
        if hand != self.hand and hand.total:
            for at, (die, face) in enumerate(zip(self.dice, hand.dice, strict=True)):
                die.describe(joined(tr("Die {number}", number=at + 1), str(face), by=": "))
                die.set_on(at in hand.picked)
        super().show_hand(hand)

    def retranslate(self) -> None:
        super().retranslate()
        self.rearrange()

    def arrange(self, box: Box) -> None:
        """The rack goes beside the name if both players have room there, or else by the bowl."""
        inner, rack_width = box.inset(_GAP, 8), len(self.rack.word) * _TILE + 24
        names = (measure(name, _NAME, self.look, inner.w) for name in self._names)
        name = max(names, key=lambda name: (name.height, name.width))
        self._plate, rest = inner.rows(max(name.height, _BUST + 16), FILL)
        room = inner.w - _BUST - name.width - 2 * _GAP
        self._has_bust = room >= 0
        if room >= rack_width * _SMALLEST_RACK:
            rack_width = min(rack_width, room)
            rack = self._plate.columns(FILL, rack_width)[1]
        elif rest.w > rest.h * 2:
            rest, rack = rest.columns(FILL, min(rack_width, rest.w * 0.42))
        else:
            rack, rest = rest.rows(_BUST + 16, FILL)
        place(self.rack, rack.centred(rack_width, _BUST + 16))
        self.bowl = bowl_in(rest.inset(0, 6))
        for at, die in enumerate(self.dice):
            place(die, die_box(self.bowl, self.sides, at))

    def paint(self, canvas: Canvas, box: Box) -> None:
        key = f"place {self.persona.colour} {self.lit} {self._plate.h}"
        canvas.cached(key, box, self._paint_ground)
        if self.is_damaged(self._plate):
            name = self._plate
            if self._has_bust:
                bust, name = name.columns(_BUST, FILL, gap=_GAP)
                canvas.art(self.persona.bust, bust.fitted())
            style = _NAME.coloured(INK if self.lit else self.persona.colour)
            canvas.text(self.persona.name, name, style)
        self.paint_hand(canvas, inviting=not self.dice[0].isHidden())

    def _paint_ground(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, GROUND, PANEL, 28, 3)
        if self.lit:
            canvas.fill(box, self.persona.colour, 28)
            floor = box.rows(self._plate.bottom + 4, FILL)[1].inset(8, 4).moved(0, -4)
            canvas.fill(floor, GROUND, 22, 0.82)


class _Die(Button):
    """Lies over a die that its place paints."""

    radius: float = 24
    takes_every_tap = True

    def __init__(self, parent: QWidget, action: Action) -> None:
        super().__init__(parent, "", action)
        self.set_on(False)

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        pass
