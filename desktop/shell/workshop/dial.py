"""A control for one letter of the key: dragged, clicked, typed at, or set by a screen reader."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from desktop.play.cipher.rings import COUNT, nearest_turn
from desktop.play.cipher.tile_lines import draw_pips, spoken
from desktop.ui.assets import Face
from desktop.ui.box import Box
from desktop.ui.button import Action, Key, shows_focus
from desktop.ui.canvas import Canvas
from desktop.ui.input import note_use
from desktop.ui.look import CREAM, GOLD, ORANGE, TEAL
from desktop.ui.motion import Pace, Timeline, ease_out, mix
from desktop.ui.panel import Sized
from desktop.ui.phrases import Text, tr
from desktop.ui.tiles import draw_symbol
from desktop.ui.typeset import STRONG
from engine.cipher import ALPHABET
from engine.codebreaking import VEIL

COLOURS = TEAL, GOLD, ORANGE
FINGERTIP = 30  # how far a hand from above reaches into its target

_GLIDE_SECONDS = 0.25
_WOBBLE = 12  # design units that a press may move and still be a click
_ARROWS = {Qt.Key.Key_Left: 1, Qt.Key.Key_Up: 1, Qt.Key.Key_Right: -1, Qt.Key.Key_Down: -1}


class _Arrow(Key):
    """Has no words, so it leaves its dial the room when text grows. Tab goes to the dial."""

    def __init__(self, parent: QWidget, name: Text, action: Action, icon: str) -> None:
        super().__init__(parent, name, action, icon)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def needs(self, width: float) -> tuple[float, float]:
        return self.least_size

    def paint_face(self, canvas: Canvas, box: Box, colour: str) -> None:
        canvas.icon(self.symbol, box.centred(h=44), colour)


class Dial(Sized, QAbstractSlider):
    """Its value is the key letter's number. `turn` is where it is drawn, on its way there."""

    grows = takes_every_tap = True
    icons = "rotate-left", "rotate-right"

    moved = Signal()
    """It has a new value. Unlike `valueChanged`, it is heard before `settled`."""
    settled = Signal()
    """It has a new value, and is not being held."""

    def __init__(self, parent: QWidget, pace: Pace, index: int) -> None:
        super().__init__(parent)
        self.index, self.colour = index, COLOURS[index]
        self.turn = self._from = 0.0
        self.marked: int | None = None
        self.veiled = False
        self._press: QPointF | None = None
        self._grip, self._dragged = 0.0, False
        self._glide = Timeline(self, pace)
        self._glide.advanced.connect(self._advance)
        self.setRange(0, COUNT - 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.valueChanged.connect(self._follow)
        self._name()

    def position_at(self, point: QPointF) -> float:
        """Hook: how many places from the pointer's zero a point lies, whatever the turn."""
        raise NotImplementedError

    def clicked_turn(self, point: QPointF) -> float | None:
        """Hook: the turn that a click here asks for, if any."""
        raise NotImplementedError

    def handle(self, value: int) -> Box:
        """Hook: where a click asks for this value, just now."""
        raise NotImplementedError

    def sway(self, places: float) -> None:
        """Is drawn so far from its value, which stays."""
        self.turn = self.value() + places
        self.update()

    def keys(self, parent: QWidget) -> tuple[Key, Key]:
        """Buttons that move it one place to the left and to the right."""
        dial, (left, right) = self.index + 1, self.icons
        return (
            _Arrow(parent, tr("Dial {dial}: left", dial=dial), lambda: self.step(1), left),
            _Arrow(parent, tr("Dial {dial}: right", dial=dial), lambda: self.step(-1), right),
        )

    def annotate(self, marked: int | None, veiled: bool) -> None:
        """`marked` is the value that a hint points to. `veiled` hides the key letter."""
        if (marked, veiled) != (self.marked, self.veiled):
            self.marked, self.veiled = marked, veiled
            self.update()

    def step(self, places: int) -> None:
        self.setValue((self.value() + places) % COUNT)

    def _name(self) -> None:
        letter = spoken(ALPHABET[self.value()])
        self.describe(tr("Dial {dial}: {letter}", dial=self.index + 1, letter=letter))

    def _follow(self) -> None:
        note_use(self)
        self._name()
        self.moved.emit()
        if self._press is None:
            self._settle()

    def _settle(self) -> None:
        self._from = self.turn
        self._glide.play(_GLIDE_SECONDS)
        self.settled.emit()

    def _advance(self, now: float) -> None:
        goal = nearest_turn(self._from, self.value())
        self.turn = mix(self._from, goal, ease_out(now / _GLIDE_SECONDS))
        self.update()

    def _point(self, event: QMouseEvent) -> QPointF:
        """In design units."""
        point, scale = event.position(), self.look.scale
        return QPointF(point.x() / scale, point.y() / scale)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._glide.finish()
        self.setSliderDown(True)
        self._press, self._dragged = self._point(event), False
        self._grip = self.position_at(self._press) + self.turn

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            return
        point = self._point(event)
        self._dragged |= (point - self._press).manhattanLength() > _WOBBLE
        if self._dragged:
            self.turn = self._grip - self.position_at(point)
            self.setValue(round(self.turn) % COUNT)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            return
        if not self._dragged and (turn := self.clicked_turn(self._press)) is not None:
            self.setValue(round(turn) % COUNT)
        self._press = None
        self.setSliderDown(False)
        self._settle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().lower()
        if places := _ARROWS.get(Qt.Key(event.key())):
            self.step(places)
        elif len(typed) == 1 and typed in ALPHABET:
            self.setValue(ALPHABET.index(typed))
        else:
            event.ignore()

    def paint_focus(self, canvas: Canvas, box: Box, radius: float) -> None:
        if shows_focus(self):
            canvas.outline(box, CREAM, radius, 7)

    def paint_reading(self, canvas: Canvas, box: Box) -> None:
        draw_reading(canvas, box, self.index, None if self.veiled else self.value())


def draw_reading(canvas: Canvas, box: Box, index: int, value: int | None) -> None:
    """A dial's key letter, that letter's number, and its pips. None hides the letter."""
    colour, size = COLOURS[index], box.h
    letter, numeral, pips = box.rows(size * 0.58, size * 0.3, size * 0.08, gap=size * 0.02)
    symbol = VEIL if value is None else ALPHABET[value].upper()
    draw_symbol(canvas, letter.inset(0, -size * 0.08), symbol, colour, Face.BOLD)
    canvas.text("" if value is None else str(value), numeral, STRONG.engraved(size * 0.27))
    draw_pips(canvas, pips, index + 1, colour)
