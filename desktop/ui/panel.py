"""The widget that the others are built from: measured, placed and painted in design units."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import (
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from desktop.ui.announcer import announcer
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, painting
from desktop.ui.look import Look, look_of
from desktop.ui.phrases import Text

if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object  # a PySide class can have only one Qt base


def pixels(box: Box, look: Look) -> QRect:
    return QRect(*(round(value * look.scale) for value in box))


def place(widget: QWidget, box: Box) -> None:
    widget.setGeometry(pixels(box, look_of(widget)))


def place_all(widgets: Iterable[QWidget], boxes: Iterable[Box]) -> None:
    for widget, box in zip(widgets, boxes, strict=False):
        place(widget, box)


def area(widget: QWidget) -> Box:
    scale = look_of(widget).scale
    return Box(0, 0, widget.width() / scale, widget.height() / scale)


def box_within(ancestor: QWidget, widget: QWidget, part: Box | None = None) -> Box:
    """A widget, or a part of it, in the design units of a widget that holds it."""
    corner, scale = widget.mapTo(ancestor, QPoint()), look_of(widget).scale
    return (part or area(widget)).moved(corner.x() / scale, corner.y() / scale)


def descendants[T: QObject](parent: QObject, kind: type[T]) -> list[T]:
    return list(parent.findChildren(kind))


def announce(widget: QWidget, text: Text) -> None:
    """Has a screen reader speak `text`."""
    announcer().add(widget, text)


def is_in_view(widget: QWidget) -> bool:
    """Shown, and not waiting on another page."""
    seen, holder = widget.rect(), widget
    while parent := holder.parentWidget():
        seen, holder = seen.translated(holder.pos()).intersected(parent.rect()), parent
    return widget.isVisible() and not seen.isEmpty()


def height_for(widget: QWidget, width: float) -> float:
    """The least height of a widget that is so wide, in design units."""
    scale = look_of(widget).scale
    wrapped = widget.heightForWidth(int(width * scale))
    return (wrapped if wrapped >= 0 else max(0, widget.sizeHint().height())) / scale


def adopt(parent: QWidget, widget: QWidget) -> None:
    """Makes it the last child, which is last for Tab too. It shows unless it was hidden."""
    if widget.parentWidget() is not parent:
        widget.setParent(parent)
    widget.raise_()
    if widget.isHidden() and not widget.testAttribute(
        Qt.WidgetAttribute.WA_WState_ExplicitShowHide
    ):
        widget.show()


def restyle_all(root: QWidget) -> None:
    """After a change of scale, shape, text size or contrast."""
    for widget in (root, *descendants(root, QWidget)):
        if isinstance(widget, Drawn):
            widget.restyle()
            widget.updateGeometry()
            widget.rearrange()
        QWidget.update(widget)  # a table's own update wants a cell


class Drawn(_Widget):
    """Mixed in before a Qt widget class. Subclasses fill in the hooks that they need."""

    caption: Text = ""
    grows = False
    """Whether it takes the spare height of a column."""

    @property
    def look(self) -> Look:
        return look_of(self)

    def restyle(self) -> None:
        """Hook: takes up a new look, where that needs more than painting again."""

    def arrange(self, box: Box) -> None:
        """Hook: places the children that no layout holds."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        """Hook: draws under the children."""

    def set_caption(self, caption: Text) -> None:
        """What the widget says, to the eye if it paints it and always to a screen reader."""
        self.caption = caption
        self.retranslate()

    def describe(self, caption: Text) -> None:
        """Changes only what a screen reader is told."""
        self.caption = caption
        self.setAccessibleName(str(caption))

    def retranslate(self) -> None:
        self.setAccessibleName(str(self.caption))
        self.updateGeometry()
        self.update()

    def rearrange(self) -> None:
        if self.isVisible():
            self.arrange(area(self))

    def facing(self, box: Box) -> Box:
        """A box in this widget, mirrored if the language runs from right to left."""
        return box.mirrored(area(self)) if self.isRightToLeft() else box

    def keep_direction(self) -> None:
        """For scenes, tiles and scales, which run from left to right in every language."""
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def damage(self, box: Box) -> None:
        """Has only this part painted again."""
        self.update(pixels(box.inset(-4), self.look))

    def is_damaged(self, box: Box) -> bool:
        """While painting: whether anything drawn here would show."""
        return self._damaged.intersects(pixels(box, self.look))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange(area(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        if type(self).paint is not Drawn.paint:
            self._damaged = event.region()
            with painting(self, self.look) as canvas:
                self.paint(canvas, area(self))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.updateGeometry()
            self.retranslate()
        super().changeEvent(event)


class Sized(Drawn):
    """Tells Qt's layouts what it `needs`. Call `updateGeometry` when that changes."""

    keeps_its_needs = True
    _answers: dict[tuple[Look, float], QSize] | None = None

    def needs(self, width: float) -> tuple[float, float]:
        """Hook: the width that it would take out of `width`, and the least height it then has."""
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self._pixels_for(math.inf)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._pixels_for(width).height()

    def updateGeometry(self) -> None:
        self._answers = {}
        super().updateGeometry()

    def _pixels_for(self, width: float) -> QSize:
        """Nested layouts ask the same again and again."""
        look = self.look
        if self._answers is None or not self.keeps_its_needs:
            self._answers = {}
        if (look, width) not in self._answers:
            self._answers[look, width] = QSize(*map(look.px, self.needs(width / look.scale)))
        return self._answers[look, width]


class Tappable(Drawn):
    """Acts when a press that began on it is released on it."""

    _pressed = False

    def tap(self, point: QPointF) -> None:
        """Hook: `point` is in design units."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and self.rect().contains(event.position().toPoint()):
            point, scale = event.position(), self.look.scale
            self.tap(QPointF(point.x() / scale, point.y() / scale))


class Panel(Drawn, QWidget):
    pass


class Block(Sized, QWidget):
    """A drawing that takes part in a layout."""
