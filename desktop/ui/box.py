"""Rectangles in design units (a pixel at 1080p), and ways to divide them."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

FILL = -1.0
"""In `rows` and `columns`: an equal share of what the fixed sizes leave."""


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> Box:
        return Box(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> QPointF:
        return QPointF(self.cx, self.cy)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float = 1e9, h: float = 1e9) -> Box:
        """The middle of this box, no larger than `w` by `h`."""
        return Box.around(self.cx, self.cy, min(w, self.w), min(h, self.h))

    def fitted(self, aspect: float = 1) -> Box:
        return self.centred(self.h * aspect, self.w / aspect)

    def mirrored(self, within: Box) -> Box:
        return self._replace(x=within.x + within.right - self.right)

    def towards(self, other: Box, share: float) -> Box:
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def rows(self, *heights: float, gap: float = 0) -> list[Box]:
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, heights, gap)]

    def columns(self, *widths: float, gap: float = 0) -> list[Box]:
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, widths, gap)]

    def cells(self, count: int, widest: float = 1e9, gap: float = 0) -> list[Box]:
        """Equal columns, centred."""
        return self.centred(count * (widest + gap) - gap).columns(*[FILL] * count, gap=gap)

    def grid(self, across: int, down: int, gap: float = 0) -> list[Box]:
        return self.flow(across * down, across, gap)

    def flow(self, count: int, across: int, gap: float = 0) -> list[Box]:
        """A grid whose last row is centred."""
        firsts, each = range(0, count, across), (self.w + gap) / across - gap
        rows = zip(firsts, self.rows(*[FILL] * len(firsts), gap=gap), strict=True)
        return [cell for at, row in rows for cell in row.cells(min(across, count - at), each, gap)]


def _divide(
    start: float, length: float, sizes: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    spare = length - sum(size for size in sizes if size != FILL) - gap * (len(sizes) - 1)
    parts = []
    for size in sizes:
        size = spare / sizes.count(FILL) if size == FILL else size
        parts.append((start, size))
        start += size + gap
    return parts
