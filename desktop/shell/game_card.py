"""One game on the home screen: a large picture to press, and a small way to set it up."""

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.play.parts import Card
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.layout import Column
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, PANEL
from desktop.ui.panel import area
from desktop.ui.phrases import tr
from desktop.ui.typeset import SMALL, STRONG, Typeset, measure

_TITLE = STRONG.sized(34)
_INSET, _LEAST_POSTER, _BADGE = 18, 190, 96


class GameCard(Column):
    def __init__(self, parent: QWidget, exhibit: Exhibit, kind: str) -> None:
        super().__init__(parent, gap=0)
        self._exhibit, self._kind, card = exhibit, kind, catalog.card(kind)
        self.has_choices = card.has_choices
        self.play = _Poster(self, kind, card, self._play)
        set_up = _Link(self, tr("{game}: Set up", game=card.title), self._set_up, "sliders")
        self.add(self.play, set_up.showing(tr("Set up")))

    def _play(self) -> None:
        self._exhibit.screens.push(catalog.launcher(self._kind).quick_play(self._exhibit))

    def _set_up(self) -> None:
        self._exhibit.screens.push(catalog.launcher(self._kind).wizard(self._exhibit))


class _Poster(Button):
    grows = True
    radius = 28

    def __init__(self, parent: QWidget, kind: str, card: Card, action: Action) -> None:
        super().__init__(parent, tr("{game}: Quick play", game=card.title), action)
        self._kind, self._card = kind, card

    def _words(self, width: float) -> tuple[Typeset, Typeset]:
        room = width - 2 * _INSET
        title, pitch = self._card.title, self._card.pitch
        return measure(title, _TITLE, self.look, room), measure(pitch, SMALL, self.look, room)

    def _words_height(self, width: float) -> float:
        title, pitch = self._words(width)
        return title.height + max(pitch.height, 2 * pitch.line_height)

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 440), _LEAST_POSTER + _BADGE / 2 + self._words_height(width) + 2 * _INSET

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL if self.isDown() else GROUND, LINE, self.radius)
        whole = area(self)
        title, pitch = self._words(whole.w)
        poster, words = whole.inset(_INSET).rows(FILL, self._words_height(whole.w), gap=_BADGE / 2)
        canvas.cached(f"poster {self._kind}", poster, self._card.poster)
        badge = Box.around(poster.cx, poster.bottom - 8, _BADGE, _BADGE)
        canvas.panel(badge, CREAM if self.isDown() else GOLD, GROUND, ROUND, 6)
        canvas.icon("play", badge.centred(h=48).moved(4, 0), INK)
        name, rest = words.rows(title.height, FILL)
        canvas.write(title, name, _TITLE)
        canvas.write(pitch, rest._replace(h=pitch.height), SMALL)


class _Link(Button):
    text_size = 26
    least_size = 88, 78

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL if self.isDown() else GROUND, PANEL, 24)
        self.paint_face(canvas, box, CREAM)
