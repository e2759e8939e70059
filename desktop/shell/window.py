"""The main window: a pile of screens over a toolbar."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QIcon, QPixmap, QPixmapCache, QResizeEvent, QScreen
from PySide6.QtWidgets import QMainWindow, QWidget

from desktop.play.exhibit import Exhibit
from desktop.shell import places
from desktop.shell.home import Home
from desktop.shell.toolbar import TOOLBAR_HEIGHT, Toolbar
from desktop.store.store import Store
from desktop.ui.assets import app_icon
from desktop.ui.look import Look
from desktop.ui.motion import Pace, timer
from desktop.ui.panel import Drawn, descendants
from desktop.ui.stack import ScreenStack


class Window(QMainWindow):
    resized = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.look = Look()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(512, 384)
        self.setCentralWidget(QWidget())
        pace = Pace()
        self.screens = ScreenStack(self.centralWidget(), pace)
        self.exhibit = Exhibit(self.screens, store, pace)
        self.toolbar = Toolbar(self.centralWidget(), self.exhibit)
        self.exhibit.home_wanted.connect(self.go_home)
        self.exhibit.workshop_wanted.connect(self._open_workshop)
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

    @property
    def is_warm(self) -> bool:
        return not self._warm_up.isActive()

    def _do_a_chore(self) -> None:
        if next(self._chores, None) is None:
            self._warm_up.stop()

    def go_home(self) -> None:
        self.screens.restart(Home(self.exhibit))

    def _open_workshop(self) -> None:
        places.workshop(self.exhibit)

    def _restyle(self) -> None:
        exhibit = self.exhibit
        self.look = self.look._replace(
            large_text=exhibit.large_text, high_contrast=exhibit.high_contrast
        )
        self.setWindowTitle(str(places.title(exhibit)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        before, self.look = self.look, self.look.sized(width, height)
        # Room for the sky, two halls and the figures: 4 bytes a pixel, counted in KiB.
        QPixmapCache.setCacheLimit(round(3.6 * width * height * self.devicePixelRatio() ** 2 / 256))
        split = height - round(TOOLBAR_HEIGHT * self.look.scale)
        self.screens.setGeometry(0, 0, width, split)
        self.toolbar.setGeometry(0, split, width, height - split)
        if before.portrait != self.look.portrait:
            for widget in descendants(self, QWidget):
                if isinstance(widget, Drawn):
                    widget.rearrange()
        self.resized.emit()
