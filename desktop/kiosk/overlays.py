"""What lies over the screens while nobody is there."""

from PySide6.QtCore import Qt

from desktop.shell.places import title
from desktop.shell.toolbar import draw_frieze
from desktop.shell.window import Window
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, GROUND, INK, LINE, PANEL
from desktop.ui.panel import Panel, announce, area, place
from desktop.ui.phrases import joined, number, tr
from desktop.ui.typeset import BODY, STRONG, TITLE


class Overlay(Panel):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        window.resized.connect(self._cover)
        self._cover()
        self.show()

    def extent(self, window: Box) -> Box:
        return window

    def _cover(self) -> None:
        place(self, self.extent(area(self._window)))


class Countdown(Overlay):
    def __init__(self, window: Window, seconds: int) -> None:
        super().__init__(window)
        self._seconds = self._left = seconds
        self._question = tr("Still there?")
        self._advice = tr("Click or touch anywhere to go on.")
        self.set_caption(joined(self._question, self._advice))
        announce(self, self.caption)

    def count(self, left: int) -> None:
        self._left = left
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, GROUND, alpha=0.85)
        card = box.centred(900, 560)
        canvas.panel(card, edge=GOLD, radius=36, width=3)
        question, clock, advice = card.inset(30).rows(110, FILL, 110, gap=20)
        canvas.text(self._question, question, TITLE.sized(72))
        canvas.text(self._advice, advice, BODY.sized(36))
        clock = clock.fitted().inset(10)
        canvas.outline(clock.inset(-7), PANEL, ROUND, 14)
        canvas.painter.setPen(canvas.pen(GOLD, 14))
        canvas.painter.drawArc(clock.rect, 90 * 16, round(360 * 16 * self._left / self._seconds))
        canvas.text(number(self._left), clock, STRONG.sized(84))


class Invitation(Overlay):
    """Covers the buttons of a game that plays itself."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._title = title(window.exhibit)
        self.set_caption(tr("Click or touch to play"))

    def extent(self, window: Box) -> Box:
        height = 88 + (230 if self.look.portrait else 112)
        return Box(0, window.h - height, window.w, height + 1)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box.inset(-1), GROUND)
        canvas.fill(box._replace(h=3), LINE)
        name, row = box.centred(h=184).rows(76, FILL)
        canvas.text(self._title, name, TITLE.sized(52))
        left, call, right = row.inset(0, 4).columns(FILL, 900, FILL)
        draw_frieze(canvas, left.inset(30, 0))
        draw_frieze(canvas, right.inset(30, 0))
        canvas.fill(call, GOLD, ROUND)
        hand, words = call.inset(50, 6).columns(70, FILL, gap=10)
        canvas.icon("hand-pointer", hand.centred(h=64), INK)
        canvas.text(self.caption, words, STRONG.sized(50).coloured(INK))
