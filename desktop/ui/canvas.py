"""Painting in design units and in the exhibit's look."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from desktop.ui.assets import Face, drawing, icon_path, inked_part
from desktop.ui.box import Box
from desktop.ui.look import CREAM, GROUND, LINE, Look
from desktop.ui.phrases import Text
from desktop.ui.typeset import BODY, Style, Typeset, measure

type Drawing = Callable[[Canvas, Box], None]

ROUND = 1e9
"""A corner radius that makes a pill or a circle."""

# Qt 6.8 cannot reach the weights of a variable font, so titles are thickened by overstriking.
_STRIKES = (-0.013, 0), (0.013, 0), (0, -0.012)
_OVERHANG = 0.3  # of accents and tails beyond their line, in ems
_LARGEST_KEPT_GLYPH = 64  # pixels: Qt fills a larger letter from its outline each time


@contextmanager
def painting(device: QPaintDevice, look: Look) -> Iterator[Canvas]:
    with QPainter(device) as painter:
        yield Canvas(painter, look)


class Canvas:
    def __init__(self, painter: QPainter, look: Look) -> None:
        self.painter = painter
        self.look = look
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(look.scale, look.scale)

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, *, scale: float = 1, turn: float = 0, opacity: float = 1
    ) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(turn)
        self.painter.scale(scale, scale)
        self.painter.setOpacity(self.painter.opacity() * opacity)
        yield
        self.painter.restore()

    def pen(self, colour: str, width: float, alpha: float = 1) -> QPen:
        pen = QPen(self.look.colour(colour, alpha), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: QPen) -> None:
        self.painter.setPen(pen)
        self.painter.drawLine(QLineF(x1, y1, x2, y2))
        self.painter.setPen(Qt.PenStyle.NoPen)

    def fill(self, box: Box, colour: str, radius: float = 0, alpha: float = 1) -> None:
        self.painter.fillPath(rounded(box, radius), self.look.colour(colour, alpha))

    def outline(self, box: Box, colour: str, radius: float, width: float, alpha: float = 1) -> None:
        # Filling a ring is several times faster than stroking its centre line.
        ring = rounded(box, radius)
        ring.addPath(rounded(box.inset(width), max(0, radius - width)))
        self.painter.fillPath(ring, self.look.colour(colour, alpha))

    def panel(
        self, box: Box, fill: str = GROUND, edge: str = LINE, radius: float = 24, width: float = 2
    ) -> None:
        self.fill(box, edge, radius)
        self.fill(box.inset(width), fill, radius - width)

    def shape(self, path: QPainterPath, box: Box, colour: str) -> None:
        """A path that is centred on the origin and 100 units high, at the height of `box`."""
        with self.at(box.cx, box.cy, scale=box.h / 100):
            self.painter.fillPath(path, self.look.colour(colour))

    def icon(self, name: str, box: Box, colour: str = CREAM) -> None:
        self.shape(icon_path(name), box, colour)

    def measure(self, text: Text, box: Box, style: Style) -> Typeset:
        return measure(text, style, self.look, box.w)

    def text(self, text: Text, box: Box, style: Style = BODY) -> None:
        """In the middle of the box's height. It never shrinks: make the box from `measure`."""
        self.write(self.measure(text, box, style), box, style)

    def write(self, text: Typeset, box: Box, style: Style) -> None:
        device = self.painter.device()
        large = text.size * self.look.scale * device.devicePixelRatioF() > _LARGEST_KEPT_GLYPH
        for row, line in enumerate(line_boxes(text, box, style)):
            if large and isinstance(device, QWidget) and self._is_upright():
                key = f"{text.text} {text.widths} {row} {style}"
                self.cached(
                    key, line.inset(-text.size * _OVERHANG), partial(_keep, text, row, style)
                )
            else:
                _draw_line(text, row, style, self, line)

    def picture(self, key: str, box: Box, draw: Drawing, *, opaque: bool = False) -> QPixmap:
        """What `draw` paints, kept for this size and pixel ratio.

        `key` must name all else that the picture depends on. On the first screen, it is kept from
        one start to the next.
        """
        device = self.painter.device()
        ratio = device.devicePixelRatioF()
        width, height = (max(1, round(side * self.look.scale * ratio)) for side in (box.w, box.h))
        key = f"{key} {width}x{height} {ratio} {self.look.high_contrast} {self.look.text_scale}"

        def drawn() -> QPixmap:
            pixmap = QPixmap(width, height)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(self.look.colour(GROUND) if opaque else Qt.GlobalColor.transparent)
            with painting(pixmap, self.look) as canvas:
                draw(canvas, Box(0, 0, box.w, box.h))
            return pixmap

        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            shelf = getattr(device.window(), "shelf", None) if isinstance(device, QWidget) else None
            pixmap = shelf.picture(key, drawn) if shelf else drawn()
            pixmap.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def _is_upright(self) -> bool:
        """Neither turned nor zoomed."""
        transform = self.painter.worldTransform()
        return not transform.isRotating() and transform.m11() == transform.m22() == self.look.scale

    def stamp(self, pixmap: QPixmap, box: Box) -> None:
        """Copies pixel for pixel, sharp and fast, unless the canvas is turned or zoomed."""
        transform = self.painter.worldTransform()
        if not self._is_upright():
            self.painter.drawPixmap(box.rect, pixmap, QRectF(pixmap.rect()))
            return
        corner, ratio = transform.map(QPointF(box.x, box.y)), pixmap.devicePixelRatio()
        self.painter.resetTransform()
        self.painter.drawPixmap(
            QPointF(*(round(v * ratio) / ratio for v in (corner.x(), corner.y()))), pixmap
        )
        self.painter.setWorldTransform(transform)

    def cached(self, key: str, box: Box, draw: Drawing, *, opaque: bool = False) -> None:
        self.stamp(self.picture(key, box, draw, opaque=opaque), box)

    def art(self, name: str, box: Box) -> None:
        def draw(canvas: Canvas, area: Box) -> None:
            drawing(name).render(canvas.painter, area.rect)

        pixmap = self.picture(name, box, draw)
        if self.painter.worldTransform().isRotating():
            # Each pixel is slow to turn, and most of a limb's picture is empty.
            part, whole = inked_part(name), Box(0, 0, pixmap.width(), pixmap.height())
            self.painter.drawPixmap(_share_of(box, part), pixmap, _share_of(whole, part))
        else:
            self.stamp(pixmap, box)


def _share_of(box: Box, shares: QRectF) -> QRectF:
    return QTransform(box.w, 0, 0, box.h, box.x, box.y).mapRect(shares)


def line_boxes(text: Typeset, box: Box, style: Style) -> Iterator[Box]:
    """Where each line stands when `text` is written in `box`."""
    top, height = box.cy - text.height / 2, text.line_height
    for row, width in enumerate(text.widths):
        yield Box(box.x + (box.w - width) * style.align, top + row * height, width, height)


def _keep(text: Typeset, row: int, style: Style, canvas: Canvas, picture: Box) -> None:
    _draw_line(text, row, style, canvas, picture.inset(text.size * _OVERHANG))


def _draw_line(text: Typeset, row: int, style: Style, canvas: Canvas, box: Box) -> None:
    painter, line = canvas.painter, text.layout.lineAt(row)
    painter.setPen(canvas.look.colour(style.colour))
    for dx, dy in _STRIKES if style.face is Face.TITLE else ((0, 0),):
        line.draw(painter, QPointF(box.x + dx * text.size, box.y + dy * text.size))
    painter.setPen(Qt.PenStyle.NoPen)


def rounded(box: Box, radius: float) -> QPainterPath:
    path = QPainterPath()
    radius = min(radius, box.w / 2, box.h / 2)
    path.addRoundedRect(box.rect, radius, radius)
    return path
