"""A backdrop with actors in front of it. Only what has moved is painted again."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.play.actors import Actor
from desktop.ui.assets import art_file
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.job import Job
from desktop.ui.look import LINE
from desktop.ui.motion import arc
from desktop.ui.panel import Block, area

_WIDTH, _HEIGHT, _WALL, _FLOOR = 2400, 1200, 900, 1010  # in the backdrops' own units
_APRON = 64  # of floor in front of the figures
_LEAST_HEIGHT = 330
_DIMMING = 160  # of 255
_STAND_IN_SCALE, _BLUR = 1 / 6, 2.5
_SMOOTHLY = QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing


class Stage(Block):
    resized = Signal()
    """The actors need placing again."""

    grows = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.keep_direction()
        self._backdrops: Sequence[tuple[str, float]] = ()
        self.actors: Sequence[Actor] = ()
        self._wanted: Sequence[str] = ()
        self._drawn: dict[str, QPixmap] = {}
        self._shape = QSize(), 0.0
        self._painter = Job[tuple[str, QImage]](self, self._take)

    @property
    def floor(self) -> float:
        return area(self).h - _APRON

    @property
    def wall(self) -> float:
        return self.floor - (_FLOOR - _WALL) * self.zoom

    @property
    def unit(self) -> float:
        """For figures: as the backdrop, unless the stage is too narrow for that."""
        return min(self.zoom, area(self).w / 1500, self.floor / 830)

    @property
    def zoom(self) -> float:
        """The design units that one of a backdrop's own takes."""
        return max(area(self).w / _WIDTH, self.floor / _FLOOR)

    @property
    def is_drawn(self) -> bool:
        return all(not self._drawn.get(name, QPixmap()).isNull() for name in self._wanted)

    def prepare(self, *backdrops: str) -> None:
        """A backdrop takes several frames' time to draw, so a worker draws it ahead."""
        self._wanted = backdrops
        self._drawn = {name: self._drawn[name] for name in backdrops if name in self._drawn}
        missing = [name for name in backdrops if name not in self._drawn]
        if missing and self.isVisible():
            crop = self._crop(self.look.scale * self.devicePixelRatioF())
            self._painter.run(lambda _: (missing[0], _render(missing[0], *crop)))

    def _crop(self, scale: float) -> tuple[QSize, QRect]:
        """The size of a whole backdrop in pixels, and the part of it that the stage shows."""
        box, zoom = area(self), self.zoom
        whole = QSize(round(_WIDTH * zoom * scale) + 4, round(_HEIGHT * zoom * scale))
        crop = (_WIDTH * zoom - box.w) / 2, _FLOOR * zoom - self.floor, box.w, box.h
        seen = QRect(*(round(side * scale) for side in crop)).adjusted(0, 0, 1, 1)
        return whole, seen

    def _take(self, drawn: tuple[str, QImage]) -> None:
        name, image = drawn
        image.reinterpretAsFormat(QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self._drawn[name] = QPixmap.fromImage(image)
        if any(name == shown for shown, _ in self._backdrops):
            self.update()
        self.prepare(*self._wanted)

    def present(self, backdrops: Sequence[tuple[str, float]], actors: Sequence[Actor]) -> None:
        """Each backdrop comes with how far it has slid, in stage widths."""
        if backdrops != self._backdrops:
            self.update()
        else:
            for moved in set(actors) ^ set(self.actors):
                self.damage(moved.bounds)
        self._backdrops, self.actors = backdrops, actors

    def needs(self, width: float) -> tuple[float, float]:
        return 0, _LEAST_HEIGHT

    def arrange(self, box: Box) -> None:
        if (shape := (self.size(), self.look.scale)) != self._shape:
            self._shape, self._drawn = shape, {}
            self.prepare(*self._wanted)
        self.resized.emit()

    def retranslate(self) -> None:
        super().retranslate()
        self.resized.emit()  # tags are as wide as their words

    def showEvent(self, event: QShowEvent) -> None:
        self.prepare(*self._wanted)

    def paint(self, canvas: Canvas, box: Box) -> None:
        for name, slid in self._backdrops:
            where = box.moved(slid * box.w, 0)
            if name in self._drawn:
                canvas.stamp(self._drawn[name], where)
                continue
            with canvas.at():
                canvas.painter.setRenderHints(_SMOOTHLY, False)
                image, (_, seen) = _stand_in(name), self._crop(_STAND_IN_SCALE / self.zoom)
                canvas.painter.drawImage(where.inset(-1).rect, image, seen & image.rect())
        for actor in self.actors:
            if self.is_damaged(actor.bounds):
                actor.draw(canvas)
        if len(self._backdrops) > 1:  # at full light, columns and doors that rush past would flash
            sliding = min(1, 3 * arc(abs(self._backdrops[0][1])))
            canvas.painter.fillRect(box.inset(-1).rect, QColor(0, 0, 0, round(_DIMMING * sliding)))
        canvas.fill(Box(0, box.h - 4, box.w + 1, 5), LINE)


@cache
def _stand_in(name: str) -> QImage:
    """Shows until a backdrop is drawn. It is blurred, so it can be stretched the quick way."""
    size = QSize(_WIDTH, _HEIGHT) * _STAND_IN_SCALE
    tiny = _render(name, size * (1 / _BLUR), QRect()).convertToFormat(QImage.Format.Format_RGB32)
    return tiny.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _render(name: str, whole: QSize, seen: QRect) -> QImage:
    """Unlike QSvgRenderer, a reader lets the UI thread run while it draws."""
    reader = QImageReader(art_file(name))
    reader.setScaledSize(whole)
    reader.setScaledClipRect(seen)
    return reader.read()
