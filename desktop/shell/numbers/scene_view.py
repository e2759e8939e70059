"""The thousand games on screen, with their lettering and the visitor's flag."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from desktop.play.charts.marks import AXIS, draw_ticks, line_height
from desktop.play.charts.spoken import SpokenChart
from desktop.play.charts.thousand import GAMES, Thousand
from desktop.shell.numbers.course import LENGTH, Timetable
from desktop.shell.numbers.piles import Piles
from desktop.shell.numbers.scene import Scene, paint_track
from desktop.store.settings import Setup
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.job import Job
from desktop.ui.look import CREAM, GROUND, INK, ORANGE, TEAL, Look
from desktop.ui.panel import Tappable, area, place
from desktop.ui.phrases import number, tr
from desktop.ui.typeset import SMALL, STRONG, measure

_TRACK_SHARE = 0.34  # of the picture's height
_LEAST_TRACK_ASPECT = 5.5
_LEAST_PICTURE = 200
_FLAG = STRONG.sized(26).coloured(INK)
_OWN_GAME = 0
_TOTALS_SHARE = 0.4  # of the field's width and height


class SceneView(Tappable, SpokenChart):
    tapped = Signal()

    def __init__(self, parent: QWidget, thousand: Thousand, setup: Setup, flagged: bool) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.keep_direction()
        self._thousand, self._setup, self._flagged = thousand, setup, flagged
        self._games: tuple[Piles, Timetable] | None = None
        self.scene: Scene | None = None
        self.now: float | None = None
        self.over_field: QWidget | None = None
        self._drawn_for: object = None
        self._track = QPixmap()
        self._track_painter = Job[QImage](self, self._take_track)

    def set_games(self, piles: Piles, timetable: Timetable) -> None:
        self._games, self._drawn_for = (piles, timetable), None
        self.rearrange()

    def show_moment(self, now: float | None) -> None:
        """None is before the start."""
        in_mid_run = bool(self.now and now and now < LENGTH)
        self.now = now
        if in_mid_run and self.scene:
            self.damage(self.scene.field._replace(y=0, h=self.scene.field.bottom - 5))
        else:
            self.update()

    def tap(self, point: QPointF) -> None:
        self.tapped.emit()

    def needs(self, width: float) -> tuple[float, float]:
        return 0, _LEAST_PICTURE + sum(self._lettering(width))

    def _lettering(self, width: float) -> tuple[float, float]:
        """The heights of the piles' names, and of the title under them."""
        title = measure(self._thousand.steps, AXIS, self.look, width)
        return line_height(self.look) + 4, title.height

    def retranslate(self) -> None:
        super().retranslate()
        self.rearrange()

    def arrange(self, box: Box) -> None:
        picture, self._names, self._title = box.rows(FILL, *self._lettering(box.w))
        track, field = picture.rows(
            min(picture.w / _LEAST_TRACK_ASPECT, picture.h * _TRACK_SHARE), FILL
        )
        if self.over_field:
            place(self.over_field, field._replace(h=box.h - field.y))
        look = self.look._replace(scale=self.look.scale * self.devicePixelRatioF())
        if self._games and self.isVisible() and self._drawn_for != (track, field, look):
            self._drawn_for = track, field, look
            self._prepare(track, field, look)

    def _prepare(self, track: Box, field: Box, look: Look) -> None:
        assert self._games
        thousand, (piles, timetable) = self._thousand, self._games
        self.scene = Scene(thousand, self._setup, piles, timetable, (track, field), look)
        self._track_painter.run(lambda _: paint_track(thousand, timetable.shares, track, look))
        self.update()

    def _take_track(self, image: QImage) -> None:
        self._track = QPixmap.fromImage(image)
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        painter, scene = canvas.painter, self.scene
        painter.fillRect(box.inset(-2).rect, canvas.look.colour(GROUND))
        if not scene:
            return
        with canvas.at():
            painter.resetTransform()
            painter.scale(*[1 / self.devicePixelRatioF()] * 2)
            scene.draw(painter, self._track, self.now)
        if self.now is None:
            return
        if self.is_damaged(self._names.inset(0, 4)):
            self._write_names(canvas, scene)
        if self.now >= LENGTH:
            self._write_counts(canvas, scene)
            if not self._thousand.goal:  # else the winners have their own pile
                self._draw_totals(canvas, scene.field)
        if self._flagged:
            self._draw_flag(canvas, scene, self.now)
        self.paint_focus(canvas, box)

    def _write_names(self, canvas: Canvas, scene: Scene) -> None:
        assert self._games
        names, row = [pile.name for pile in self._games[0].piles], self._names
        if self._thousand.goal:
            style = STRONG.sized(26).coloured(TEAL)
            name, goal = measure(names.pop(), style, canvas.look), scene.stacking.columns[-1]
            left = min(goal.cx - name.width / 2, row.right - name.width)
            canvas.write(name, row._replace(x=left, w=name.width), style)
            draw_ticks(canvas, row._replace(w=goal.x), row._replace(w=left - 12), names)
        else:
            draw_ticks(canvas, row, row, names)
        canvas.text(self._thousand.steps, self._title, AXIS)

    def _write_counts(self, canvas: Canvas, scene: Scene) -> None:
        """Each on its own pile, if all are narrow enough."""
        assert self._games
        piles, stacking = self._games[0].piles, scene.stacking
        counts = [measure(number(len(pile.games)), SMALL, canvas.look) for pile in piles]
        if any(
            count.width + 6 > box.w for count, box in zip(counts, stacking.columns, strict=True)
        ):
            return
        for at, (pile, count) in enumerate(zip(piles, counts, strict=True)):
            foot = stacking.level(at, len(pile.games) + stacking.across[at]) - 2
            middle = stacking.columns[at].cx
            plaque = Box.around(middle, foot - count.height / 2, count.width + 6, count.height)
            if pile.games and plaque.y > scene.field.y:
                canvas.fill(plaque, GROUND, 8)
                canvas.write(count, plaque, SMALL)

    def _draw_totals(self, canvas: Canvas, field: Box) -> None:
        """Won and lost, over the long games, whose piles are low."""
        assert self._games
        wins, width = self._games[0].wins, field.w * _TOTALS_SHARE
        height = min(field.h * _TOTALS_SHARE, width / 6)
        won, lost = Box(field.right - width - 16, field.y + 20, width, height).cells(2, gap=16)
        for box, games, icon, colour in (
            (won, wins, "trophy", TEAL),
            (lost, GAMES - wins, "xmark", ORANGE),
        ):
            mark, digits = box.centred(height * 2.5).columns(height * 0.7, FILL)
            canvas.fill(box, colour, 20)
            canvas.icon(icon, mark.fitted(), INK)
            canvas.text(number(games), digits, _FLAG.engraved(height * 0.6))

    def _draw_flag(self, canvas: Canvas, scene: Scene, now: float) -> None:
        """It goes with the visitor's game, and then keeps above its pile."""
        x, foot = scene.place(_OWN_GAME, now)
        text, token = measure(tr("Your game"), _FLAG, canvas.look), scene.stacking.token
        top = max(0, min(foot - 2.6 * text.height, scene.field.y - text.height - 20))
        flag = Box(x, top, text.width + 28, text.height + 8)
        if flag.right > area(self).w:
            flag = flag.moved(-flag.w, 0)
        canvas.fill(Box(x - 3.5, top, 7, foot - top - token), GROUND)
        canvas.fill(Box(x - 1.5, top, 3, foot - top - token), CREAM)
        canvas.outline(Box.around(x, foot - token / 2, token + 10, token + 10), CREAM, ROUND, 4)
        canvas.fill(flag, CREAM, 8)
        canvas.write(text, flag, _FLAG)
