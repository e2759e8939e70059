"""Draws a die in any pose. The table's x runs right, y away from the viewer and z up."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QQuaternion, QRadialGradient, QTransform

from desktop.games.table.solids import Facet, Solid, Vector, solid
from desktop.ui.assets import lettering
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import INK

_SIN, _COS = math.sin(math.radians(36)), math.cos(math.radians(36))  # the camera's tilt
VIEWER = 0.0, -_SIN, _COS
_LIGHT = -0.42, -0.3, 0.857
_SMALLEST_NUMERAL = 0.56  # so that even a narrow facet's number can be read from afar
_NUMERAL_HEIGHT = 0.68  # of the outlines that `lettering` gives


class Pose(NamedTuple):
    x: float
    y: float
    lift: float  # of the lowest corner
    turn: QQuaternion
    value: int  # the facet that is lit at rest
    settled: float = 1


def rotation(turn: QQuaternion) -> tuple[Vector, Vector, Vector]:
    w, x, y, z = turn.scalar(), turn.x(), turn.y(), turn.z()
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def draw_dice(
    canvas: Canvas, x: float, y: float, unit: float, dice: Iterable[tuple[Solid, Pose]]
) -> None:
    """Around a point of the table at (`x`, `y`), with a die's radius `unit` long."""
    placed = [_Placed(die, pose) for die, pose in sorted(dice, key=lambda pair: -pair[1].y)]
    with canvas.at(x, y, scale=unit / 100):
        for each in placed:
            each.draw_shadow(canvas)
        for each in placed:
            each.draw(canvas)


def reach(x: float, y: float, unit: float, poses: Sequence[Pose]) -> Box:
    """All that `draw_dice` may touch for these poses, shadows included."""
    left = min(p.x for p in poses) - 1
    right = max(p.x + 0.3 * p.lift for p in poses) + 1.35
    top = min(-p.y * _COS - (p.lift + 1) * _SIN for p in poses) - 1
    bottom = max((0.2 * p.lift - p.y) * _COS for p in poses) + 1
    return Box(x + left * unit, y + top * unit, (right - left) * unit, (bottom - top) * unit)


def draw_die(canvas: Canvas, box: Box, sides: int, value: int) -> None:
    """One die at rest, filling `box`."""
    die, unit = solid(sides), min(box.w, box.h) / 2.1
    pose = Pose(0, 0, 0, die.resting(value, -die.best_yaw), value)
    draw_dice(canvas, box.cx, box.cy + unit * 0.34, unit, [(die, pose)])


class _Placed:
    """A die's corners on the table. On screen, lengths are in hundredths of its radius."""

    def __init__(self, die: Solid, pose: Pose) -> None:
        self.die, self.pose = die, pose
        self.rows = (a, b, c), (d, e, f), (g, h, i) = rotation(pose.turn)
        corners = [
            (a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z)
            for x, y, z in die.corners
        ]
        self.height = pose.lift - min(z for _, _, z in corners)
        self.corners = [(x + pose.x, y + pose.y, z + self.height) for x, y, z in corners]

    def draw_shadow(self, canvas: Canvas) -> None:
        outline = _hull(
            (100 * (x + 0.3 * z), -100 * _COS * (y - 0.2 * z)) for x, y, z in self.corners
        )
        canvas.painter.setBrush(QColor(12, 4, 8, round(125 / (1 + self.pose.lift))))
        canvas.painter.drawConvexPolygon(outline)

    def draw(self, canvas: Canvas) -> None:
        painter, die, pose = canvas.painter, self.die, self.pose
        across = self.rows[0]
        down, viewer, light = (self._in_die(v) for v in ((0, -_COS, -_SIN), VIEWER, _LIGHT))
        left, top = 100 * pose.x, -100 * (pose.y * _COS + self.height * _SIN)
        painter.setBrush(_polished(left, top) if die.smooth else _bone(9))
        painter.drawConvexPolygon(
            _hull((100 * x, -100 * (y * _COS + z * _SIN)) for x, y, z in self.corners)
        )
        table = painter.worldTransform()
        numerals = []
        for value, facet in enumerate(die.facets[: 1 if die.smooth else None], 1):
            if (facing := _dot(facet.normal, viewer)) < 0.03:
                continue
            centre, right, foot = facet[:3]
            plane = QTransform(
                *(_dot(right, across), _dot(right, down), _dot(foot, across), _dot(foot, down)),
                *(left + 100 * _dot(centre, across), top + 100 * _dot(centre, down)),
            )
            plane *= table
            painter.setWorldTransform(plane)
            shade = 0.22 + 0.74 * max(0, _dot(facet.normal, light))
            lit = value == pose.value
            shade += pose.settled * ((1 - shade) if lit else -0.17 * shade)
            painter.fillPath(facet.outline, _bone(round(shade * 40)))
            if value <= die.sides and facing > 0.25 and (lit or pose.settled < 1):
                numerals.append((value, facet, plane))
        for value, facet, plane in numerals:
            painter.setWorldTransform(plane)
            self._draw_numeral(canvas, value, facet)
        painter.setWorldTransform(table)

    def _draw_numeral(self, canvas: Canvas, value: int, facet: Facet) -> None:
        painter, settled, lit = canvas.painter, self.pose.settled, value == self.pose.value
        height = min(0.74, facet.room * (1.42 if value < 10 or self.die.sides == 11 else 1.1))
        growth = max(0, _SMALLEST_NUMERAL - height) * settled * lit
        painter.scale(*[(height + growth) / _NUMERAL_HEIGHT] * 2)
        numeral = lettering(str(value))
        if growth and height * 1.13 < _SMALLEST_NUMERAL:
            # Too large for its facet, the numeral gets a medallion.
            across = max(58, numeral.boundingRect().width() / 2 + 18)
            for rim, shade in (5, 12), (0, 40):
                painter.setBrush(canvas.look.colour(_bone(shade).name(), settled))
                painter.drawEllipse(QPointF(), across + rim, 56 + rim)
        painter.fillPath(numeral, canvas.look.colour(INK, 1 if lit else 1 - settled))

    def _in_die(self, direction: Vector) -> Vector:
        x, y, z = (_dot(column, direction) for column in zip(*self.rows, strict=True))
        return x, y, z


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@cache
def _bone(shade: int) -> QColor:
    """From 0, in deep shadow, to 40, in full light."""
    share = shade / 40
    return QColor(
        round(84 + 171 * share**0.85), round(62 + 187 * share), round(40 + 192 * share**1.35)
    )


def _polished(x: float, y: float) -> QRadialGradient:
    """A rounded body is shaded as a whole, not facet by facet."""
    light = QRadialGradient(x - 24, y - 30, 118)
    light.setStops([(0.2, _bone(38)), (0.65, _bone(28)), (1, _bone(9))])
    return light


def _hull(points: Iterable[tuple[float, float]]) -> list[QPointF]:
    # Each half needs only the points on its side of the line from end to end.
    first, *between, last = sorted(points)
    wide, high = last[0] - first[0], last[1] - first[1]
    level = wide * first[1] - high * first[0]
    above = [(x, y) for x, y in between if wide * y - high * x < level]
    below = [(x, y) for x, y in reversed(between) if wide * y - high * x > level]
    hull: list[tuple[float, float]] = []
    for run in (first, *above, last), (last, *below, first):
        start = len(hull)
        for x, y in run:
            while len(hull) > start + 1:
                (ax, ay), (bx, by) = hull[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                hull.pop()
            hull.append((x, y))
        hull.pop()
    return [QPointF(x, y) for x, y in hull]
