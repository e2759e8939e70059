"""On-screen keys. A real keyboard types straight into the field, so Tab passes these by."""

from collections.abc import Callable, Sequence
from itertools import batched

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Key
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Column, Flow
from desktop.ui.panel import Block, place_all
from desktop.ui.phrases import Text, tr
from desktop.ui.typeset import STRONG
from desktop.words.languages import Language

_ROWS = 3
_KEY_WIDTH, _DIGIT_WIDTH, _KEY_HEIGHT = 118, 160, 96


class Keys(Column):
    typed = Signal(str)
    erased = Signal()

    def __init__(self, parent: QWidget, key_width: float) -> None:
        super().__init__(parent, gap=0)
        self.keep_direction()
        self.symbols = _Symbols(self, key_width)
        self.erase = self.key(tr("Delete"), self.erased.emit, "delete-left")
        self.erase.setAutoRepeat(True)
        self.erase.setAutoRepeatDelay(500)

    def key(self, text: Text, action: Action, icon: str = "") -> Key:
        key = Key(self, text, action, icon)
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key.text_size = 28
        return key

    def follow(self, text: str) -> None:
        """Hook: told the field's text whenever it changes."""


class _Symbols(Block):
    """Rows of one-letter keys. The keys are made only once they show."""

    def __init__(self, keys: Keys, key_width: float) -> None:
        super().__init__(keys)
        self._owner, self._key_width = keys, key_width
        self._rows: Sequence[Sequence[str]] = ()
        self._keys: list[Key] = []

    def set_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows = rows
        if self.isVisible():
            self._label_keys()

    def showEvent(self, event: QShowEvent) -> None:
        self._label_keys()

    def _label_keys(self) -> None:
        symbols = [symbol for row in self._rows for symbol in row]
        self._keys += [self._new_key() for _ in range(len(symbols) - len(self._keys))]
        for key, symbol in zip(self._keys, symbols, strict=False):
            key.relabel(symbol)
        self.rearrange()
        for index, key in enumerate(self._keys):
            key.setVisible(index < len(symbols))

    def _new_key(self) -> Key:
        key = _SymbolKey(self, "", lambda: self._owner.typed.emit(str(key.face)))
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return key

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 10 * self._key_width), _ROWS * _KEY_HEIGHT

    def arrange(self, box: Box) -> None:
        each = min(self._key_width, box.w / max(map(len, self._rows), default=1))
        rows = zip(box.rows(*[FILL] * _ROWS), self._rows, strict=False)
        place_all(self._keys, (cell for row, keys in rows for cell in row.cells(len(keys), each)))


class _SymbolKey(Key):
    """A row of them must fit the screen, so a wide letter may be smaller than other text."""

    def paint_face(self, canvas: Canvas, box: Box, colour: str) -> None:
        style = STRONG.sized(self.text_size).coloured(colour)
        width = canvas.measure(self.face, box, style).width
        fitting = style.size_in(self.look) * min(1, (box.w - 4) / max(1, width))
        canvas.text(self.face, box, style.engraved(fitting))


class Keypad(Keys):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _DIGIT_WIDTH)
        self.symbols.set_rows(("123", "456", "789"))
        zero = self.key("0", lambda: self.typed.emit("0"))
        zero.text_size = Key.text_size
        last_row = Flow(self, zero, self.erase, cell=1.5 * _DIGIT_WIDTH, gap=0)
        self.add(self.symbols, last_row)


class Keyboard(Keys):
    """Letters a to z. With `marks` it is for names and prose: it has the language's own script,
    and a second layer with its accented letters and those marks."""

    def __init__(
        self,
        parent: QWidget,
        language: Callable[[], Language],
        *,
        space: bool = False,
        marks: str = "",
    ) -> None:
        super().__init__(parent, _KEY_WIDTH)
        self._language, self._marks = language, marks
        self._shift = self.key(tr("Capital"), lambda: self._flip(self._shift), "arrow-up")
        self._layer = self.key(tr("More keys"), lambda: self._flip(self._layer))
        self._space = self.key(tr("Space"), lambda: self.typed.emit(" "))
        self._layer.setVisible(bool(marks))
        self._space.setVisible(space)
        last_row = Flow(self, self._shift, self._layer, self._space, self.erase, cell=280, gap=0)
        self.add(self.symbols, last_row)
        self.follow("")

    def follow(self, text: str) -> None:
        self._shift.set_on(bool(self._marks) and not text)
        self._layer.set_on(False)
        self.retranslate()

    def _flip(self, key: Key) -> None:
        key.set_on(not key.isChecked())
        self.retranslate()

    def retranslate(self) -> None:
        language = self._language()
        rows: Sequence[Sequence[str]] = (
            self._marks and language.script_keyboard
        ) or language.keyboard
        self._shift.setVisible(any(_capital(symbol) != symbol for row in rows for symbol in row))
        if self._layer.isChecked():
            extra = language.accents + self._marks
            rows = list(batched(extra, max(6, -(-len(extra) // _ROWS)), strict=False))
        if self._shift.isChecked():
            rows = [[_capital(symbol) for symbol in row] for row in rows]
        self.symbols.set_rows(rows)
        self._layer.showing(f"{language.accents[:3]} {self._marks[:2]}")


def _capital(symbol: str) -> str:
    """ß has no capital of one letter."""
    return symbol.upper() if len(symbol.upper()) == 1 else symbol
