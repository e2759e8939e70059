"""The first screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.play.recorder import Origin
from desktop.shell import places
from desktop.shell.game_buttons import Poster, SetUp
from desktop.store.settings import Featured
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.label import Emblem, Label
from desktop.ui.layout import Column, Flow, Narrow, Row
from desktop.ui.logo import load_logo
from desktop.ui.look import GOLD, TEAL
from desktop.ui.phrases import Phrase, Text, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, HEADING, LEFT, TITLE

_HALVES = (tr("Pure luck"), GOLD, False), (tr("You choose"), TEAL, True)


class Home(Screen):
    activity = "home"

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__()
        self._exhibit = exhibit
        self.set_caption(places.title(exhibit))
        self._fill()

    def restyle(self) -> None:
        if self._is_large != (self._exhibit.text_scale > 1):
            for old in filter(None, (self.pages.content, *self.bar.others)):
                old.deleteLater()
            self._fill()

    def _fill(self) -> None:
        """Where text is large, the posters lie on their sides and Set up waits behind More."""
        exhibit, settings = self._exhibit, self._exhibit.settings
        self._is_large = large = exhibit.text_scale > 1
        kinds = catalog.games_on(settings)
        self.posters = {kind: Poster(self, exhibit, kind, lying=large) for kind in kinds}
        halves = [
            half
            for name, colour, has_choices in _HALVES
            if (half := self._half(name, colour, has_choices))
        ]
        games = (
            Flow(self, *halves, cell=900, gap=16)
            if large
            else Row(self, *halves, gap=36, stacks=True)
        )
        built_in = tr("Games of the legendary cloud people")
        welcome = Label(self, Phrase(lambda: exhibit.content.welcome or str(built_in)))
        if large:  # the games must stay on the first page
            self.set_body(self._masthead(), games, welcome, gap=4)
        else:
            welcome.text_style = BODY.aligned(LEFT)
            self.set_body(self._masthead(welcome), games, gap=4)
        more = [Button(self, tr("Cipher workshop"), partial(places.workshop, exhibit), "key")]
        if settings.numbers_on:
            more.append(
                Button(self, tr("The numbers"), partial(places.numbers, exhibit), "chart-simple")
            )
        game = settings.featured
        if game and game.setup.kind in kinds and catalog.can_play(game.setup):
            more.append(Button(self, tr("Featured game"), partial(self._replay, game), "star"))
        spare: list[Button] = [SetUp(self, exhibit, kind) for kind in kinds if large]
        legend = Button(self, tr("The legend"), partial(places.legend, exhibit), "book-open")
        (more if exhibit.content.wall_text else spare).append(legend)  # the museum's text is there
        spare += [
            Button(self, tr("About"), partial(places.about, exhibit), "circle-info"),
            Button(self, tr("Staff"), exhibit.staff_wanted.emit, "lock"),
        ]
        self.set_buttons(None, more, [], spare)

    def _masthead(self, *under_title: QWidget) -> QWidget:
        exhibit, emblem = self._exhibit, 170 if under_title else 130
        title = Label(self, self.caption, TITLE.sized(72).aligned(LEFT))
        words = Column(self, title, *under_title, gap=0)
        horse = Emblem(self, tr("A golden horse on a cloud"), _draw_horse, emblem, emblem)
        row = Row(self, horse, words, shares=(0, 0, 0), gap=24, margin=(0, 8))
        if logo := load_logo(exhibit.content.logo):
            name = exhibit.content.museum or self.caption
            row.add(Emblem(self, name, logo.draw, min(logo.shape, 2.5) * 130, 130))
        return row

    def _half(self, name: Text, colour: str, has_choices: bool) -> QWidget | None:
        kinds = [kind for kind in self.posters if catalog.card(kind).has_choices == has_choices]
        if not kinds:
            return None
        heading = Label(self, name, HEADING.sized(36).coloured(colour))
        if self._is_large:
            return Column(self, heading, *(self.posters[kind] for kind in kinds), gap=0)
        cards = (
            Column(
                self,
                self.posters[kind],
                SetUp(self, self._exhibit, kind).showing(tr("Set up")),
                gap=0,
            )
            for kind in kinds
        )
        return Column(
            self, heading, Narrow(self, Row(self, *cards, gap=8), 860 * len(kinds)), gap=2
        )

    def _replay(self, game: Featured) -> None:
        screen = catalog.launcher(game.setup.kind).replay(self._exhibit, game.setup, game.seed)
        screen.origin = Origin.REPLAY
        self._exhibit.screens.push(screen)

    def take_focus(self) -> None:
        next(iter(self.posters.values()), self).setFocus()


def _draw_horse(canvas: Canvas, box: Box) -> None:
    canvas.art("horse", box.fitted())
