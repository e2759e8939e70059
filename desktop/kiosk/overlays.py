"""What lies over the screens while nobody is there."""

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtWidgets import QWidget

from desktop.shell.places import title
from desktop.shell.toolbar import draw_frieze
from desktop.shell.window import Window
from desktop.ui.box import Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.label import Emblem, Label
from desktop.ui.layout import Card, Column, Flow, Narrow, Row
from desktop.ui.logo import load_logo
from desktop.ui.look import GOLD, GROUND, LINE, PANEL
from desktop.ui.panel import Block, announce, descendants, restyle_all
from desktop.ui.phrases import joined, number, tr
from desktop.ui.typeset import BODY, STRONG, TITLE

_FULL_TURN = 360 * 16  # as Qt counts angles
_LOGO_WIDTH, _LOGO_HEIGHT = 240, 76


class Overlay(Column):
    """A subclass adds its parts, and then calls `cover`."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, gap=0, margin=(28, 6))
        self._window = window
        for change in window.resized, window.exhibit.changed, window.screens.changed:
            change.connect(self._follow)

    def extent(self) -> QRect:
        """Hook: the part of the window that it covers."""
        return self._window.rect()

    def cover(self) -> None:
        restyle_all(self)
        self.setGeometry(self.extent())
        self.show()
        if self.focusProxy():
            self.setFocus()

    def _follow(self) -> None:
        if self.isVisible():
            self.cover()


class Countdown(Overlay):
    def __init__(self, window: Window, seconds: int) -> None:
        super().__init__(window)
        question, advice = tr("Still there?"), tr("Click or touch anywhere to go on.")
        self.ring = _Ring(self, seconds)
        hand = Emblem(
            self,
            advice,
            lambda canvas, box: canvas.icon("hand-pointer", box.centred(h=170), GOLD),
            170,
            240,
        )
        asked = Label(self, question, TITLE.sized(72))
        card = Card(
            self,
            asked,
            Row(self, hand, self.ring, shares=(0, 0), gap=60),
            Label(self, advice, BODY.sized(36)),
            gap=36,
        )
        card.margin = 40, 44
        self.add(Narrow(self, card, 900))
        self.cover()
        self.set_caption(joined(question, advice))
        announce(self, self.caption)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, GROUND, alpha=0.85)


class _Ring(Block):
    def __init__(self, parent: QWidget, seconds: int) -> None:
        super().__init__(parent)
        self._seconds = self.left = seconds

    def count_down(self) -> None:
        self.left -= 1
        self.update()

    def needs(self, width: float) -> tuple[float, float]:
        return 240, 240

    def paint(self, canvas: Canvas, box: Box) -> None:
        ring = box.fitted().inset(10)
        canvas.outline(ring.inset(-7), PANEL, ROUND, 14)
        canvas.painter.setPen(canvas.pen(GOLD, 14))
        share = self.left / self._seconds
        canvas.painter.drawArc(ring.rect, _FULL_TURN // 4, round(_FULL_TURN * share))
        canvas.text(number(self.left), ring, STRONG.sized(84))


class Invitation(Overlay):
    """Covers the buttons of a game that plays itself."""

    def __init__(self, window: Window, wake: Action) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._call = Button(self, tr("Click or touch to play"), wake, "hand-pointer", main=True)
        self._call.text_size = 50
        call = Flow(self, self._call, cell=860)
        name = Label(self, title(window.exhibit), TITLE.sized(52))
        if logo := load_logo(window.exhibit.content.logo):
            width = min(_LOGO_WIDTH, _LOGO_HEIGHT * logo.shape)
            mark = Emblem(
                self, window.exhibit.content.museum or name.caption, logo.draw, width, _LOGO_HEIGHT
            )
            self.add(Row(self, mark, name, shares=(0, 0), gap=24), call)
        else:
            self.add(name, call)
        self.setFocusProxy(self._call)
        self.cover()

    def extent(self) -> QRect:
        """As high as it needs, and then as high as any button that it would cut through."""
        window, game = self._window, self._window.screens.top
        edge = window.height() - self.heightForWidth(window.width())
        controls: list[QWidget] = [game.bar, *filter(Button.isVisible, descendants(game, Button))]
        frames = (each.rect().translated(_corner(each, window)) for each in controls)
        top = min([edge, *(frame.top() for frame in frames if frame.bottom() > edge)])
        return window.rect().adjusted(0, top, 0, 0)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box.inset(-1), GROUND)
        canvas.fill(box._replace(h=3), LINE)
        corner, scale = _corner(self._call, self), self.look.scale
        beside = Box(0, corner.y() / scale, corner.x() / scale, self._call.height() / scale)
        for side in beside, beside.mirrored(box):
            draw_frieze(canvas, side.inset(30, 0))


class Blackout(Overlay):
    """While the exhibit is closed. It draws nothing more, so it costs next to nothing."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.set_caption(tr("Closed"))
        self.cover()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box.inset(-1), "#000000")


class ClosedNotice(Blackout):
    """What a press on the black screen brings up for a moment."""

    def __init__(self, window: Window, let_staff_in: Action) -> None:
        super().__init__(window)
        self.unsetCursor()
        broken = window.exhibit.settings.out_of_order
        self.set_caption(tr("Out of order") if broken else tr("Closed"))
        staff = Button(self, tr("Staff"), let_staff_in, "lock")
        self.gap = 40
        self.add(Label(self, self.caption, TITLE.sized(84)), Flow(self, staff, cell=280))
        self.setFocusProxy(staff)
        self.cover()
        announce(self, self.caption)


def _corner(widget: QWidget, within: QWidget) -> QPoint:
    return widget.mapTo(within, QPointF()).toPoint()
