"""The thousand games at any moment: runners on a track, and tokens falling onto their piles."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QImage, QLinearGradient, QPainter, QPixmap

from desktop.play.charts.marks import draw_curve
from desktop.play.charts.thousand import GAMES, POSES, Thousand
from desktop.shell.numbers.course import CURVE, FALL, STARTS, Stacking, Timetable
from desktop.shell.numbers.piles import Piles
from desktop.store.settings import Setup
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas, Drawing, painting
from desktop.ui.look import GOLD, GROUND, LINE, PANEL, Look
from desktop.ui.motion import ease, mix, through

_POSES_A_SECOND = 26
_WAITING = 24  # runners who stand at the start while the visitor guesses
_HEADROOM = 36  # over the tallest pile, for its count
_SILL = 5  # the gold edges of the field


def stretches(box: Box, shares: Sequence[tuple[float, float]]) -> list[Box]:
    return [box._replace(x=box.x + box.w * start, w=box.w * (end - start)) for start, end in shares]


def paint_track(
    thousand: Thousand, shares: Sequence[tuple[float, float]], track: Box, look: Look
) -> QImage:
    """It takes many frames' time, so a worker does it."""
    image = QImage(look.px(track.w), look.px(track.h), QImage.Format.Format_RGB32)
    image.fill(look.colour(GROUND))
    with painting(image, look) as canvas:
        thousand.scenery.track(canvas, track, stretches(track, shares))
    return image


class Scene:
    """`look.scale` is in device pixels, in which every frame is put together from ready pictures.

    Frames cost the same however many games have landed: piles are cut from the finished picture.
    """

    def __init__(
        self,
        thousand: Thousand,
        setup: Setup,
        piles: Piles,
        timetable: Timetable,
        boxes: tuple[Box, Box],
        look: Look,
    ) -> None:
        self._piles, self._timetable, self._look = piles, timetable, look
        self._has_goal, scenery = bool(thousand.goal), thousand.scenery
        self.track, self.field = boxes
        _, room, _ = self.field.rows(_HEADROOM, FILL, _SILL)
        columns = stretches(room, timetable.shares)
        self.stacking = Stacking(piles.piles, columns, 1 / look.scale)
        self._slots = self._stacked([pile.games for pile in piles.piles])
        self._wins_lowest = self._stacked(
            [sorted(pile.games, key=lambda at: not piles.outcomes[at].won) for pile in piles.piles]
        )
        decoration = Random(0)
        self._feet = [self.track.h * decoration.uniform(*scenery.lanes) for _ in range(GAMES)]
        self._runner = runner = self.track.h * scenery.runner_height
        self._poses = [
            self._picture(runner, runner, partial(_posed, thousand, setup, pose))
            for pose in range(POSES)
        ]
        token = self.stacking.token
        self._tokens = [
            self._picture(token, token, partial(_token, thousand, won)) for won in (False, True)
        ]
        self._empty = self._picture(self.field.w, self.field.bottom, self._draw_field, GROUND)
        self._full, self._curved = self._finished()

    def _stacked(self, piles: Sequence[Sequence[int]]) -> dict[int, Box]:
        return {
            game: slot
            for at, games in enumerate(piles)
            for game, slot in zip(games, self.stacking.slots(at, len(games)), strict=True)
        }

    def _picture(self, width: float, height: float, draw: Drawing, ground: str = "") -> QPixmap:
        picture = QPixmap(*self._pixels(width, height))
        picture.fill(self._look.colour(ground or GROUND, alpha=bool(ground)))
        with painting(picture, self._look) as canvas:
            draw(canvas, Box(0, 0, width, height))
        return picture

    def _pixels(self, *lengths: float) -> list[int]:
        return [round(length * self._look.scale) for length in lengths]

    def _draw_field(self, canvas: Canvas, _: Box) -> None:
        """Light falls from the track, in a shaft over each pile."""
        field = self.field
        for at, column in enumerate(self.stacking.columns):
            light = QLinearGradient(0, field.y, 0, field.bottom)
            light.setColorAt(0, canvas.look.colour(PANEL, 1 if at % 2 else 0.6))
            light.setColorAt(1, canvas.look.colour(PANEL, 0.3 if at % 2 else 0.05))
            canvas.painter.fillRect(column._replace(y=field.y, h=field.h).rect, light)
        for y in field.y, field.bottom - _SILL:
            canvas.fill(Box(field.x, y, field.w, _SILL), LINE)

    def _finished(self) -> tuple[QPixmap, QPixmap]:
        """As the games land; and sorted into won and lost, under the exact odds."""
        full, curved = self._empty.copy(), self._empty.copy()
        for picture, slots in (full, self._slots), (curved, self._wins_lowest):
            with QPainter(picture) as painter:
                for game, slot in slots.items():
                    self._draw_landed(painter, game, slot)
        with painting(curved, self._look) as canvas:
            self._draw_exact(canvas)
        return full, curved

    def _draw_exact(self, canvas: Canvas) -> None:
        columns = self.stacking.columns
        points = [
            QPointF(columns[at].cx, self.stacking.level(at, pile.expected))
            for at, pile in enumerate(self._piles.piles)
        ]
        if self._has_goal:
            goal, y = columns[-1].inset(6, 0), points.pop().y()
            draw_curve(canvas, [QPointF(goal.x, y), QPointF(goal.right, y)], GOLD, dots=False)
        draw_curve(canvas, points, GOLD, dots=True)

    def place(self, game: int, now: float) -> tuple[float, float]:
        """The middle of a runner's feet, or of the foot of its token."""
        slot, drop = self._slots[game], self._timetable.drops[game]
        if slot.cx < self.field.w * ease(through(now, CURVE)):
            slot = self._wins_lowest[game]
        if now < drop:
            run = (now - STARTS[game]) / (drop - STARTS[game])
            return mix(-self._runner / 2, slot.cx, run), self._feet[game]
        return slot.cx, mix(self._feet[game], slot.bottom, through(now, (drop, drop + FALL)) ** 2)

    def draw(self, painter: QPainter, track: QPixmap, now: float | None) -> None:
        """`now` is None before the start."""
        _, top, width, height = self._pixels(*self.field)
        painter.drawPixmap(0, top, self._empty, 0, top, width, height)
        painter.drawPixmap(QRect(0, 0, width, top), track, QRect(0, 0, width, top))
        if now is None:
            waiting = sorted(range(_WAITING), key=self._feet.__getitem__)
            for game in waiting:
                self._draw_runner(painter, self._runner * (0.4 + game / 9), self._feet[game], game)
            return
        self._draw_piles(painter, now)
        if curve := round(width * ease(through(now, CURVE))):
            painter.drawPixmap(0, top, self._curved, 0, top, curve, height)
        self._draw_movers(painter, now)

    def _draw_piles(self, painter: QPainter, now: float) -> None:
        for at, landed in enumerate(self._timetable.landed(now)):
            rows, rest = divmod(landed, self.stacking.across[at])
            if rows:
                x, y, width, height = self._pixels(*self.stacking.rows(at, rows))
                painter.drawPixmap(x, y, self._full, x, y, width, height)
            for game in self._piles.piles[at].games[landed - rest : landed]:
                self._draw_landed(painter, game, self._slots[game])

    def _draw_landed(self, painter: QPainter, game: int, slot: Box) -> None:
        x, y = self._pixels(slot.x, slot.y)
        painter.drawPixmap(x, y, self._tokens[self._piles.outcomes[game].won])

    def _draw_movers(self, painter: QPainter, now: float) -> None:
        scale, token, drops = self._look.scale, self.stacking.token, self._timetable.drops
        beat = int(now * _POSES_A_SECOND)
        for game in sorted(self._timetable.under_way(now), key=self._feet.__getitem__):
            if now < drops[game]:
                self._draw_runner(painter, *self.place(game, now), game + beat)
            elif now < drops[game] + FALL:
                x, y = self.place(game, now)
                picture = self._tokens[self._piles.outcomes[game].won]
                painter.drawPixmap(int((x - token / 2) * scale), int((y - token) * scale), picture)

    def _draw_runner(self, painter: QPainter, x: float, feet: float, pose: int) -> None:
        scale, size = self._look.scale, self._runner
        left, top = int((x - size / 2) * scale), int((feet - size) * scale)
        painter.drawPixmap(left, top, self._poses[pose % POSES])


def _posed(thousand: Thousand, setup: Setup, pose: int, canvas: Canvas, box: Box) -> None:
    thousand.scenery.runner(canvas, box, setup, pose)


def _token(thousand: Thousand, won: bool, canvas: Canvas, box: Box) -> None:
    thousand.scenery.token(canvas, box.inset(box.w * 0.04), won)
