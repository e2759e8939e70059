"""The first screen."""

from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.shell import places
from desktop.store.settings import Featured
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM
from desktop.ui.panel import Label, Panel, Picture, place, place_all
from desktop.ui.phrases import joined, tr
from desktop.ui.screen import MARGIN, Screen
from desktop.ui.typeset import BODY, LEFT, TITLE


class Home(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__()
        self._exhibit, settings = exhibit, exhibit.settings
        self.set_caption(places.title(exhibit))
        self._horse = Picture(self, tr("A golden horse on a cloud"), _draw_horse)
        self._title = Label(self, self.caption)
        self._welcome = Label(
            self, settings.welcome or tr("Two games of the legendary cloud people")
        )
        kinds = catalog.games_on(settings)
        self.cards = [_Card(self, exhibit, kind) for kind in kinds]
        self._more = [
            Button(self, tr("Cipher workshop"), partial(places.workshop, exhibit), "key"),
            Button(self, tr("The legend"), partial(places.legend, exhibit), "book-open"),
        ]
        if settings.numbers_on:
            numbers = partial(places.numbers, exhibit)
            self._more.append(Button(self, tr("The numbers"), numbers, "chart-simple"))
        if settings.featured and settings.featured.setup.kind in kinds:
            featured = partial(self._replay, settings.featured)
            self._more.append(Button(self, tr("Featured game"), featured, "star"))
        self._about = Button(self, tr("About"), partial(places.about, exhibit), "circle-info")
        self._staff = Button(self, tr("Staff"), exhibit.staff_wanted.emit, "lock")

    def _replay(self, game: Featured) -> None:
        self._exhibit.screens.push(
            catalog.launcher(game.setup.kind).replay(self._exhibit, game.setup, game.seed)
        )

    def take_focus(self) -> None:
        (self.cards[0].play if self.cards else self._more[0]).setFocus()

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN, 10)
        corner = Box(box.x - 6, box.y + 4, 230, 78)
        place(self._about, corner)
        place(self._staff, corner.moved(box.w - corner.w + 12, 0))
        if self.look.portrait:
            horse, title, welcome, cards, more = box.rows(330, 110, 100, FILL, 200, gap=6)
            place_all(self.cards, cards.inset(30, 8).grid(1, len(self.cards) or 1, gap=20))
            place_all(
                self._more,
                more.inset(30, 0)
                .centred(h=100 + 100 * (len(self._more) > 2))
                .flow(len(self._more), 2),
            )
            align = 0.5
        else:
            head, cards, more = box.rows(270, FILL, 100, gap=12)
            horse, words = head.centred(min(1180, head.w - 470)).columns(270, FILL, gap=16)
            title, welcome = words.inset(0, 22).rows(FILL, 92)
            place_all(self.cards, cards.cells(len(self.cards) or 1, 860, gap=32))
            place_all(self._more, more.cells(len(self._more), 400, gap=8))
            align = LEFT
        self._title.set_text(self._title.caption, TITLE.sized(84).aligned(align))
        self._welcome.set_text(self._welcome.caption, BODY.sized(36).aligned(align))
        place_all((self._horse, self._title, self._welcome), (horse, title, welcome))


def _draw_horse(canvas: Canvas, box: Box) -> None:
    canvas.art("horse", box.fitted())


class _Card(Panel):
    def __init__(self, parent: QWidget, exhibit: Exhibit, kind: str) -> None:
        super().__init__(parent)
        self._exhibit, self._kind, game = exhibit, kind, catalog.card(kind)
        self._poster = Picture(self, game.title, game.poster)
        self._title = Label(self, game.title, TITLE.sized(50).coloured(CREAM))
        self._pitch = Label(self, game.pitch)
        play, set_up = tr("Quick play"), tr("Set up")
        self.play = Button(self, joined(game.title, play, by=": "), self._play, "play", main=True)
        self._set_up = Button(self, joined(game.title, set_up, by=": "), self._wizard, "sliders")
        self.play.showing(play)
        self._set_up.showing(set_up)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._poster.geometry().contains(event.position().toPoint()):
            self._play()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass

    def _play(self) -> None:
        self._exhibit.screens.push(catalog.launcher(self._kind).quick_play(self._exhibit))

    def _wizard(self) -> None:
        self._exhibit.screens.push(catalog.launcher(self._kind).wizard(self._exhibit))

    def arrange(self, box: Box) -> None:
        poster, title, pitch, buttons = box.inset(14).rows(FILL, 72, 50, 104, gap=4)
        place_all((self._poster, self._title, self._pitch), (poster, title, pitch))
        play, set_up = buttons.centred(720).columns(FILL, 270)
        place_all((self.play, self._set_up), (play, set_up.inset(0, 6)))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=32)
