"""The first screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.play.recorder import Origin
from desktop.shell import places
from desktop.shell.game_card import GameCard
from desktop.store.settings import Featured
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Column, Narrow, Row
from desktop.ui.logo import load_logo
from desktop.ui.look import GOLD, TEAL
from desktop.ui.panel import Emblem, Label
from desktop.ui.phrases import Phrase, Text, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, HEADING, LEFT, TITLE


class Home(Screen):
    activity = "home"

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__()
        self._exhibit, settings = exhibit, exhibit.settings
        self.set_caption(places.title(exhibit))
        kinds = catalog.games_on(settings)
        self.cards = {kind: GameCard(self, exhibit, kind) for kind in kinds}
        halves = [
            self._half(tr("Pure luck"), GOLD, has_choices=False),
            self._half(tr("You choose"), TEAL, has_choices=True),
        ]
        self.set_body(self._welcome(), Row(self, *filter(None, halves), gap=36, stacks=True), gap=4)
        more = [Button(self, tr("Cipher workshop"), partial(places.workshop, exhibit), "key")]
        if settings.numbers_on:
            more.append(
                Button(self, tr("The numbers"), partial(places.numbers, exhibit), "chart-simple")
            )
        if settings.featured and settings.featured.setup.kind in kinds:
            featured = partial(self._replay, settings.featured)
            more.append(Button(self, tr("Featured game"), featured, "star"))
        spare = [
            Button(self, tr("The legend"), partial(places.legend, exhibit), "book-open"),
            Button(self, tr("About"), partial(places.about, exhibit), "circle-info"),
            Button(self, tr("Staff"), exhibit.staff_wanted.emit, "lock"),
        ]
        self.set_buttons(None, more, [], spare)

    def _welcome(self) -> QWidget:
        exhibit, built_in = self._exhibit, tr("Games of the legendary cloud people")
        welcome = Phrase(lambda: exhibit.content.welcome or str(built_in))
        title = Label(self, self.caption, TITLE.sized(72).aligned(LEFT))
        words = Column(self, title, Label(self, welcome, BODY.aligned(LEFT)), gap=0)
        horse = Emblem(self, tr("A golden horse on a cloud"), _draw_horse, 170, 170)
        row = Row(self, horse, words, shares=(0, 0, 0), gap=24, margin=(0, 8))
        if logo := load_logo(exhibit.content.logo):
            name = exhibit.content.museum or self.caption
            row.add(Emblem(self, name, logo.draw, min(logo.shape, 2.5) * 130, 130))
        return row

    def _half(self, name: Text, colour: str, has_choices: bool) -> QWidget | None:
        cards = [card for card in self.cards.values() if card.has_choices == has_choices]
        if not cards:
            return None
        heading = Label(self, name, HEADING.sized(36).coloured(colour))
        return Column(
            self, heading, Narrow(self, Row(self, *cards, gap=8), 860 * len(cards)), gap=2
        )

    def _replay(self, game: Featured) -> None:
        screen = catalog.launcher(game.setup.kind).replay(self._exhibit, game.setup, game.seed)
        screen.origin = Origin.REPLAY
        self._exhibit.screens.push(screen)

    def take_focus(self) -> None:
        next((card.play for card in self.cards.values()), self).setFocus()


def _draw_horse(canvas: Canvas, box: Box) -> None:
    canvas.art("horse", box.fitted())
