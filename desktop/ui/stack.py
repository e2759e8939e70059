"""The pile of open screens, of which the top one shows."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.label import read_out
from desktop.ui.motion import Pace, Timeline, ease_out
from desktop.ui.panel import Panel, area, place, restyle_all
from desktop.ui.screen import Screen
from desktop.ui.sky import draw_sky

_FADE_SECONDS = 0.18


class ScreenStack(Panel):
    changed = Signal()

    def __init__(self, parent: QWidget, pace: Pace) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.pile: list[Screen] = []
        self._fade = _Fade(self, pace)

    @property
    def top(self) -> Screen:
        return self.pile[-1]

    @property
    def is_fading(self) -> bool:
        return self._fade.isVisible()

    def push(self, screen: Screen) -> None:
        self._change(0, screen)

    def replace(self, screen: Screen, closing: int = 1) -> None:
        self._change(closing, screen)

    def restart(self, screen: Screen) -> None:
        self._change(len(self.pile), screen)

    def pop(self) -> None:
        if len(self.pile) > 1:
            self._change(1, None)

    def close_all(self) -> None:
        self._close(len(self.pile))

    def _close(self, count: int) -> None:
        for _ in range(count):
            closed = self.pile.pop()
            closed.leave()
            closed.deleteLater()

    def _change(self, closing: int, screen: Screen | None) -> None:
        self._fade.stop()
        before = self.pile[-1:]
        self._close(closing)
        if screen:
            screen.setParent(self)
            restyle_all(screen)
            self.pile.append(screen)
        self.arrange(area(self))
        self.top.show()
        self.top.take_focus()  # first, or hiding would hand the focus to the toolbar
        for hidden in before:
            hidden.hide()
        read_out(self.top, self.top.caption)
        self.fade_in()
        self.changed.emit()

    def fade_in(self) -> None:
        if self.isVisible():
            self._fade.start()

    def arrange(self, box: Box) -> None:
        self._fade.stop()
        if self.pile:
            place(self.top, box)

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_sky(canvas, box)


class _Fade(Panel):
    """A still of the new screen that comes out of the sky. Clicks go through it."""

    def __init__(self, stack: ScreenStack, pace: Pace) -> None:
        super().__init__(stack)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._stack = stack
        self._timeline = Timeline(self, pace)
        self._timeline.advanced.connect(self._advance)
        self._timeline.finished.connect(self.stop)
        self.stop()

    def start(self) -> None:
        self.stop()
        if self._timeline.pace.reduced:
            return
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._still = self._stack.grab()
        self.setGeometry(self._stack.rect())
        self.raise_()
        self.show()
        self._timeline.play(_FADE_SECONDS)

    def stop(self) -> None:
        self._timeline.cancel()
        self._still = QPixmap()
        self.hide()

    def _advance(self, _: float) -> None:
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        draw_sky(canvas, box)
        with canvas.at(opacity=0.25 + 0.75 * ease_out(self._timeline.now / _FADE_SECONDS)):
            canvas.stamp(self._still, box)
