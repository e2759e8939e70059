"""Uses the window as a visitor does, for the self-test, the tests and the benchmarks."""

from collections.abc import Callable
from time import monotonic, sleep

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.selftest.clock import FastClock
from desktop.shell.toolbar import list_button_name
from desktop.shell.window import Window
from desktop.ui.button import Button
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.pages import reveal
from desktop.ui.panel import descendants
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen
from desktop.words.languages import load_language

_LAYOUT_DEPTH = 8  # a wish for another size climbs one widget in each pass

type Check = Callable[[Robot], None]
"""Starts at home, and raises if the installation is not whole."""


class Robot:
    def __init__(self, window: Window) -> None:
        self.window, self.exhibit = window, window.exhibit
        assert isinstance(window.exhibit.pace.clock, FastClock)
        self.clock = window.exhibit.pace.clock

    @property
    def screen(self) -> Screen:
        return self.window.screens.top

    def on[T: Screen](self, kind: type[T]) -> T:
        if not isinstance(self.screen, kind):
            raise LookupError(f"on {type(self.screen).__name__}, not on {kind.__name__}")
        return self.screen

    def expect(self, found: object, wanted: object) -> None:
        if found != wanted:
            raise AssertionError(f"expected {wanted!r}, found {found!r}")

    def visible[T: QWidget](self, kind: type[T]) -> list[T]:
        return [widget for widget in descendants(self.window, kind) if widget.isVisible()]

    def button(self, name: Text) -> Button:
        """Looks behind More too, as a visitor would."""
        bar = self.screen.bar
        is_in_bar = any(button.accessibleName() == str(name) for button in bar.others)
        for _ in range(len(bar.others) + 1):
            for button in self.visible(Button):
                if button.accessibleName() == str(name):
                    return button
            if is_in_bar:
                self.press(bar.more)
        raise LookupError(f"no button named {str(name)!r} on {type(self.screen).__name__}")

    def speak(self, code: str) -> None:
        """Chooses a language, from the toolbar or from its list."""
        name = load_language(code, self.exhibit.settings).name
        if not any(button.accessibleName() == name for button in self.visible(Button)):
            self.click(list_button_name(self.exhibit.language()))
        self.click(name)

    def pass_time(self, seconds: float) -> None:
        """Moves the clock on, and lets all that is then due happen."""
        self.clock.skip(seconds)
        for _ in range(3):
            sleep(0.0015)
            self.breathe()

    def texts(self) -> list[str]:
        return [label.accessibleName() for label in self.visible(Label)]

    def centre(self, widget: QWidget) -> QPoint:
        return widget.mapTo(self.window, QRectF(widget.rect()).center()).toPoint()

    def click(self, *names: Text) -> None:
        for name in names:
            self.press(self.button(name))

    def press(self, widget: QWidget) -> None:
        """Through the native window, so that whatever lies on top gets the click."""
        self._reach(widget)
        QTest.mouseClick(
            self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=self.centre(widget)
        )
        self.breathe()

    def _reach(self, widget: QWidget) -> None:
        if (bar := self.screen.bar).isAncestorOf(widget):
            self.wait(bar.isEnabled)  # an ending holds its buttons for a moment
        reveal(widget)

    def key(self, key: Qt.Key) -> None:
        QTest.keyClick(self.window.windowHandle(), key)
        self.breathe()

    def spell(self, text: str) -> None:
        """Types on the on-screen keys."""
        for symbol in text:
            names = [button.accessibleName() for button in self.visible(Button)]
            if symbol != " " and symbol not in names:
                self.click(tr("Capital") if symbol.swapcase() in names else tr("More keys"))
            self.click(tr("Space") if symbol == " " else symbol)

    def breathe(self) -> None:
        QCoreApplication.processEvents()
        for _ in range(_LAYOUT_DEPTH):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, until: Callable[[], object], seconds: float = 30) -> None:
        deadline = monotonic() + seconds
        while not until():
            if monotonic() > deadline:
                raise TimeoutError(f"stuck on {type(self.screen).__name__}")
            sleep(0.001)  # unlike QTest.qWait, this lets worker threads run
            self.breathe()

    def settle(self) -> None:
        """Waits for the work in the background."""
        self.wait(lambda: not any(job.running for job in descendants(self.window, Job)))
