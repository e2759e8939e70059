"""Text and pictures that stand in a layout."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, Drawing
from desktop.ui.panel import Sized, announce, descendants, is_in_view
from desktop.ui.phrases import Phrase, Text, sentences
from desktop.ui.typeset import BODY, RIGHT, Style, Typeset, measure

_PADDING = 4  # around a label, for accents and tails


class Label(Sized, QLabel):
    """Plain text, whatever it holds. It keeps room for `lines`, so that nothing jumps."""

    def __init__(
        self, parent: QWidget, text: Text = "", style: Style = BODY, lines: int = 1
    ) -> None:
        super().__init__(parent)
        self._lines = lines
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.set_text(text, style)

    def set_text(self, text: Text, style: Style | None = None) -> None:
        if style:
            self.text_style = style
        self.set_caption(text)

    def setText(self, text: str) -> None:
        self.set_text(text)

    def text(self) -> str:
        return str(self.caption)

    def typeset(self, width: float) -> Typeset:
        return measure(self.caption, self.text_style, self.look, width - 2 * _PADDING)

    def needs(self, width: float) -> tuple[float, float]:
        text = self.typeset(width)
        height = max(text.height, self._lines * text.line_height)
        return text.width + 2 * _PADDING, height + 2 * _PADDING

    def paint(self, canvas: Canvas, box: Box) -> None:
        style = self.text_style
        if self.isRightToLeft():
            style = style.aligned(RIGHT - style.align)
        canvas.write(self.typeset(box.w), box.inset(_PADDING, 0), style)


class Picture(Sized, QLabel):
    """Takes the room that text leaves, and at least `least` design units of height."""

    grows = True

    def __init__(
        self, parent: QWidget, description: Text, draw: Drawing, least: float = 200
    ) -> None:
        super().__init__(parent)
        self._draw, self._least = draw, least
        self.set_caption(description)

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, self._least), self._least

    def paint(self, canvas: Canvas, box: Box) -> None:
        self._draw(canvas, box)


class Emblem(Picture):
    """A picture of one size."""

    grows = False

    def __init__(
        self, parent: QWidget, description: Text, draw: Drawing, width: float, height: float
    ) -> None:
        super().__init__(parent, description, draw, height)
        self._width = width

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, self._width), self._least


def read_out(widget: QWidget, first: Text) -> None:
    """Announces `first`, then the labels in view, which Tab would pass over."""

    def words() -> str:
        in_view = filter(is_in_view, descendants(widget, Label))
        texts = dict.fromkeys(map(str, (first, *(label.caption for label in in_view))))
        return str(sentences(*texts))

    announce(widget, Phrase(words))
