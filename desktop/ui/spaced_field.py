"""A text field in which a space can be seen, also as the first or last character."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from desktop.ui.assets import Face
from desktop.ui.box import Box
from desktop.ui.canvas import painting
from desktop.ui.look import INK, look_of
from desktop.ui.tiles import draw_symbol

_TRACKING, _MARK = 0.12, 0.68  # ems: added after each character; the box of a space's mark


class SpacedField(QLineEdit):
    def setFont(self, font: object) -> None:
        assert isinstance(font, QFont)
        tracked = QFont(font)
        tracked.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, font.pixelSize() * _TRACKING)
        super().setFont(tracked)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # first: only painting settles how far the text has scrolled
        if self.echoMode() == QLineEdit.EchoMode.Normal:
            look = look_of(self)
            with painting(self, look) as canvas:
                for mark in self._marks():
                    place = Box(*(side / look.scale for side in mark))
                    draw_symbol(canvas, place, " ", INK, Face.BOLD)

    def _marks(self) -> Iterator[Box]:
        """In pixels, measured from the cursor."""
        text, em = self.text(), self.font().pixelSize()
        advance = QFontMetricsF(self.font()).horizontalAdvance
        cursor = QRectF(self.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle))
        start = cursor.center().x() - advance(text[: self.cursorPosition()])
        for index, symbol in enumerate(text):
            if symbol == " ":
                middle = start + advance(text[:index]) + (advance(" ") - em * _TRACKING) / 2
                yield Box.around(middle, self.height() / 2 + em * 0.15, em * _MARK, em * _MARK)
