"""A text field with its verdict, some suggestions and the keys to fill it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.ui.assets import Face, font, plain_digits
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.keyboard import Keypad, Keys
from desktop.ui.label import Label
from desktop.ui.layout import Column, Flow
from desktop.ui.look import CREAM, INK, LINE, ORANGE, TEAL, TEXT_SCALES
from desktop.ui.panel import Block, announce, place
from desktop.ui.phrases import Text
from desktop.ui.refusals import CAUSES, Refused
from desktop.ui.spaced_field import SpacedField
from desktop.ui.typeset import BODY, STRONG
from engine.errors import InputError

SUGGESTIONS = 5
_ANSWER = STRONG.sized(44)
_NEXT_SYMBOLS = "a", "1", "111"  # enough to finish any answer that is merely too short


def no_suggestions() -> Sequence[str]:
    return ()


class _Verdict(Label):
    """Keeps room for a second line, so that the keys stay put. At the largest text, Arabic's
    taller lines would push the last row of keys off the page, so there it keeps none."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, lines=2)

    def needs(self, width: float) -> tuple[float, float]:
        is_tight = self.isRightToLeft() and self.look.text_scale == max(TEXT_SCALES)
        self._lines = 1 if is_tight else 2
        return super().needs(width)


class Entry[T](Column):
    """`parse` turns the text into `value`, or raises the cause that is then shown."""

    changed = Signal()
    submitted = Signal()

    def __init__(
        self,
        parent: QWidget,
        name: Text,
        hint: Text,
        parse: Callable[[str], T],
        keys: Callable[[QWidget], Keys],
        suggest: Callable[[], Sequence[str]] = no_suggestions,
        *,
        secret: bool = False,
        shows_spaces: bool = False,
    ) -> None:
        super().__init__(parent, gap=4)
        self._hint, self._parse, self._suggest, self._secret = hint, parse, suggest, secret
        self.value: T | None = None
        self.keys = keys(self)
        frame = _Frame(self, digits=isinstance(self.keys, Keypad), shows_spaces=shows_spaces)
        self.field = frame.field
        self.verdict = _Verdict(self)
        self.chips = [self._chip() for _ in range(SUGGESTIONS)]
        self._chips = Flow(self, *self.chips, cell=232)
        self.add(frame, self.verdict, self._chips, self.keys)
        self.keys.typed.connect(self.field.insert)
        self.keys.erased.connect(self.field.backspace)
        self.field.textChanged.connect(self.keys.follow)
        self.field.textChanged.connect(self.check)
        self.field.returnPressed.connect(self.submitted)
        self.set_caption(name)
        self.check()

    def _chip(self) -> Button:
        chip = Button(self, "", lambda: self.field.setText(str(chip.face)))
        return chip

    def _judge(self, text: str) -> tuple[T | None, Refused | None]:
        try:
            return self._parse(text), None
        except InputError as error:
            return None, Refused(CAUSES[error.reason])
        except Refused as refusal:
            return None, refusal

    def check(self) -> None:
        """Gives no cause while more typing could still make the answer right."""
        text = self.field.text()
        self.value, refusal = self._judge(text)
        hidden = bool(refusal and refusal.hidden)
        modes = QLineEdit.EchoMode
        self.field.setEchoMode(modes.Password if hidden or self._secret else modes.Normal)
        self._cause, self._complaining = refusal.cause if refusal else "", False
        if hidden or (refusal and text and all(self._judge(text + s)[1] for s in _NEXT_SYMBOLS)):
            self.explain()
        self.set_hint(self._hint)
        self.changed.emit()

    def explain(self) -> None:
        """The visitor has finished: says what is wrong, if anything is."""
        if self._cause:
            self.complain(self._cause)

    def set_hint(self, hint: Text) -> None:
        self._hint = hint
        if not self._complaining:
            self.verdict.set_text(hint, BODY)

    def complain(self, cause: Text) -> None:
        self._complaining = True
        self.verdict.set_text(cause, STRONG.coloured(ORANGE))
        announce(self, cause)

    def retranslate(self) -> None:
        self.field.setAccessibleName(str(self.caption))
        if self.isVisible():
            self._offer_suggestions()
            self.check()

    def showEvent(self, event: QShowEvent) -> None:
        """Only now: a wizard has several entries, and opens on one."""
        self._offer_suggestions()

    def _offer_suggestions(self) -> None:
        suggestions = self._suggest()
        for index, chip in enumerate(self.chips):
            chip.setVisible(index < len(suggestions))
            chip.relabel(suggestions[index] if index < len(suggestions) else "")
        self._chips.setVisible(bool(suggestions))

    def restyle(self) -> None:
        super().restyle()
        # Where text is large, the keys keep their place on the field's page.
        if self.index_of(self._chips) != (index := 3 if self.look.text_scale > 1 else 2):
            self.insert(index, self._chips)


class _Frame(Block):
    def __init__(self, parent: QWidget, digits: bool, shows_spaces: bool) -> None:
        super().__init__(parent)
        self._font = plain_digits if digits else font
        self._width = 1000 if shows_spaces else 800
        self.field = SpacedField(self) if shows_spaces else QLineEdit(self)
        self.field.setFrame(False)
        self.field.setMaxLength(200)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.setAcceptDrops(False)

    def needs(self, width: float) -> tuple[float, float]:
        width = min(width, self._width * self.look.text_scale)
        return width, max(96, _ANSWER.size_in(self.look) * 1.4)

    def arrange(self, box: Box) -> None:
        self._frame = box.centred(*self.needs(box.w))
        place(self.field, self._frame.inset(24, 4))
        self.field.setFont(self._font(Face.BOLD, self.look.px(_ANSWER.size_in(self.look))))
        palette = self.field.palette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        palette.setColor(QPalette.ColorRole.Text, self.look.colour(INK))
        palette.setColor(QPalette.ColorRole.Highlight, self.look.colour(TEAL))
        palette.setColor(QPalette.ColorRole.HighlightedText, self.look.colour(INK))
        self.field.setPalette(palette)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(self._frame, CREAM, LINE, 20, 3)
