"""The main window: a pile of screens over a toolbar."""

from collections.abc import Iterator

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QIcon,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
    QScreen,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from desktop.play.exhibit import Exhibit, Played
from desktop.shell import places
from desktop.shell.home import Home
from desktop.shell.toolbar import Toolbar
from desktop.store.store import Store
from desktop.ui.assets import app_icon
from desktop.ui.box import Box
from desktop.ui.clock import Clock
from desktop.ui.input import Input
from desktop.ui.layout import Group
from desktop.ui.look import Look
from desktop.ui.memory import keep_what_is_loaded
from desktop.ui.motion import Pace, timer
from desktop.ui.pages import reveal
from desktop.ui.panel import descendants, restyle_all
from desktop.ui.shelf import Shelf
from desktop.ui.stack import ScreenStack


class Window(QMainWindow):
    resized = Signal()

    def __init__(self, store: Store, clock: Clock) -> None:
        super().__init__()
        self.look = Look()
        self.shelf: Shelf | None = None  # where a canvas looks for the first screen's pictures
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(320, 240)
        self.setCentralWidget(_Frame())
        self.input = Input(self)
        self._refocus = timer(self, self._mend_focus, once=True)
        pace = Pace(clock)
        self.screens = ScreenStack(self.centralWidget(), pace)
        self.exhibit = Exhibit(self.screens, store, pace)
        self.toolbar = Toolbar(self.centralWidget(), self.exhibit)
        self.input.used.connect(self.exhibit.used)
        self.exhibit.home_wanted.connect(self.go_home)
        self.exhibit.workshop_wanted.connect(self._open_workshop)
        self.exhibit.thousand_wanted.connect(self._open_thousand)
        self.exhibit.changed.connect(self._restyle)
        self._chores = self._list_chores()
        self._warm_up = timer(self, self._do_a_chore, 10)
        self._restyle()
        self.go_home()

    def open(self, fullscreen: bool) -> None:
        screen = self.chosen_screen()
        self.setScreen(screen)
        if fullscreen:
            self.setGeometry(screen.geometry())
            self.showFullScreen()
        else:
            room = screen.availableGeometry()
            self.resize(room.size() * 0.85)
            self.move(room.center() - self.rect().center())
            self.show()

    def chosen_screen(self) -> QScreen:
        named = (s for s in QGuiApplication.screens() if s.name() == self.exhibit.settings.screen)
        return next(named, QGuiApplication.primaryScreen())

    def finish_starting(self) -> None:
        """What the first screen need not wait for."""
        self._warm_up.start()

    def _list_chores(self) -> Iterator[object]:
        self.setWindowIcon(QIcon(QPixmap.fromImage(app_icon(128))))
        yield from places.warm_up(self.exhibit)
        keep_what_is_loaded()

    @property
    def is_warm(self) -> bool:
        return not self._warm_up.isActive()

    def _do_a_chore(self) -> None:
        if next(self._chores, None) is None:
            self._warm_up.stop()

    def go_home(self) -> None:
        self.exhibit.rotation.advance()
        self.screens.restart(Home(self.exhibit))

    def _open_workshop(self) -> None:
        places.workshop(self.exhibit)

    def _open_thousand(self, played: Played) -> None:
        places.numbers(self.exhibit, played)

    def _restyle(self) -> None:
        exhibit = self.exhibit
        self.setWindowTitle(str(places.title(exhibit)))
        self.setLocale(QLocale())  # widgets inherit it, and a screen reader picks its voice by it
        self._take(
            self.look._replace(text_scale=exhibit.text_scale, high_contrast=exhibit.high_contrast)
        )

    def _take(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            restyle_all(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.input.watch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        # Room for the sky, two halls and the figures: 4 bytes a pixel, counted in KiB.
        QPixmapCache.setCacheLimit(round(3.6 * width * height * self.devicePixelRatio() ** 2 / 256))
        self._take(self.look.sized(width, height))
        self.resized.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab follows the order in which widgets were laid out, and turns pages."""
        focused = self.focusWidget()
        if focused and not _is_usable(focused):
            self._refocus.start()  # Qt would hand it to the toolbar, and a screen reader say so
            return True
        stops = [w for w in descendants(self, QWidget) if w is focused or _is_tab_stop(w)]
        if stops:
            here = stops.index(focused) if focused else -1
            following = stops[(here + (1 if forwards else -1)) % len(stops)]
            reveal(following)
            following.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _mend_focus(self) -> None:
        if self.screens.pile and not _is_usable(self.focusWidget()):
            self.screens.top.take_focus()
            if not _is_usable(self.focusWidget()):  # or Tab would come back here for ever
                self.screens.top.setFocus()


class _Frame(Group):
    """Puts its first child over its second, which is as high as it needs."""

    def needs(self, width: float) -> tuple[float, float]:
        return 0, 0

    def arrange(self, box: Box) -> None:
        screens, toolbar = (child for child in self.children() if isinstance(child, QWidget))
        width = self.width()
        split = self.height() - toolbar.heightForWidth(width)
        screens.setGeometry(0, 0, width, split)
        toolbar.setGeometry(0, split, width, self.height() - split)


def _is_usable(widget: QWidget | None) -> bool:
    return widget is not None and widget.isVisible() and widget.isEnabled()


def _is_tab_stop(widget: QWidget) -> bool:
    takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    return bool(takes_tab) and _is_usable(widget) and not widget.focusProxy()
