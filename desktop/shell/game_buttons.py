"""One game on the home screen: a large picture to press, and a small way to set it up."""

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, PANEL
from desktop.ui.panel import area
from desktop.ui.phrases import tr
from desktop.ui.typeset import SMALL, STRONG, Typeset, measure

_INSET, _SMALL_PICTURE, _BADGE = 18, 190, 96


class Poster(Button):
    """The picture is above its words or, `lying`, beside them."""

    radius = 28

    def __init__(self, parent: QWidget, exhibit: Exhibit, kind: str, *, lying: bool) -> None:
        self._exhibit, self._kind, self._card = exhibit, kind, catalog.card(kind)
        super().__init__(parent, tr("{game}: Quick play", game=self._card.title), self._play)
        self._lying, self.grows = lying, not lying
        self._title_style = STRONG.sized(28 if lying else 34)

    def _play(self) -> None:
        self._exhibit.screens.push(catalog.launcher(self._kind).quick_play(self._exhibit))

    def _words(self, width: float) -> tuple[Typeset, Typeset, float]:
        """The title, the pitch, and the height that they take."""
        room = width - 3 * _INSET - (_SMALL_PICTURE if self._lying else 0)
        title = measure(self._card.title, self._title_style, self.look, room)
        pitch = measure(self._card.pitch, SMALL, self.look, room)
        return title, pitch, title.height + max(pitch.height, 2 * pitch.line_height)

    def needs(self, width: float) -> tuple[float, float]:
        title, _, words = self._words(width)
        if self._lying:
            return _SMALL_PICTURE + max(
                title.width, 9 * title.size
            ) + 2 * _INSET, words + 2 * _INSET
        return min(width, 440), _SMALL_PICTURE + _BADGE / 2 + words + 2 * _INSET

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL if self.isDown() else GROUND, LINE, self.radius)
        inside = area(self).inset(_INSET)
        title, pitch, height = self._words(area(self).w)
        if self._lying:
            picture, words = map(self.facing, inside.columns(_SMALL_PICTURE, FILL))
            badge = Box.around(picture.cx, picture.bottom - 26, 64, 64)
            words = words.centred(h=title.height + pitch.height)
        else:
            picture, words = inside.rows(FILL, height, gap=_BADGE / 2)
            badge = Box.around(picture.cx, picture.bottom - 8, _BADGE, _BADGE)
        canvas.cached(f"poster {self._kind}", picture, self._card.poster)
        canvas.panel(badge, CREAM if self.isDown() else GOLD, GROUND, ROUND, 6)
        canvas.icon("play", badge.centred(h=badge.h / 2).moved(badge.w / 24, 0), INK)
        name, rest = words.rows(title.height, FILL)
        canvas.write(title, name, self._title_style)
        canvas.write(pitch, rest._replace(h=pitch.height), SMALL)


class SetUp(Button):
    text_size = 26
    least_size = 88, 78

    def __init__(self, parent: QWidget, exhibit: Exhibit, kind: str) -> None:
        name = tr("{game}: Set up", game=catalog.card(kind).title)
        super().__init__(parent, name, self._open_wizard, "sliders")
        self._exhibit, self._kind = exhibit, kind

    def _open_wizard(self) -> None:
        self._exhibit.screens.push(catalog.launcher(self._kind).wizard(self._exhibit))

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, PANEL if self.isDown() else GROUND, PANEL, 24)
        self.paint_face(canvas, box, CREAM)
