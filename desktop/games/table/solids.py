"""The shape of a die for each number of sides. Every one fits in a sphere of radius 1."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QQuaternion, QVector3D

type Vector = tuple[float, float, float]
type Loop = Sequence[Vector]

_BEVEL = 0.022


class Facet(NamedTuple):
    centre: Vector
    right: Vector
    down: Vector
    normal: Vector
    outline: QPainterPath  # in hundredths, along right and down
    room: float  # from the centre to the nearest edge


class Solid(NamedTuple):
    """Facet n - 1 bears the number n. Any facets after `sides` are ends and rims."""

    sides: int
    corners: tuple[Vector, ...]
    facets: tuple[Facet, ...]
    lean: float  # degrees by which the result tips towards the viewer, when no facet can be on top
    smooth: bool

    @property
    def best_yaw(self) -> float:
        """Enough to show a second side, without which a tetrahedron is just a triangle."""
        return 30 if self.sides == 4 else 14

    def resting(self, value: int, yaw: float) -> QQuaternion:
        """Lying on a facet, with `value` upright before the viewer."""
        facet = self.facets[value - 1]
        axes = QVector3D(*facet.right), -QVector3D(*facet.down), QVector3D(*facet.normal)
        return (
            QQuaternion.fromAxisAndAngle(0, 0, 1, yaw)
            * QQuaternion.fromAxisAndAngle(1, 0, 0, self.lean)
            * QQuaternion.fromAxes(*axes).conjugated()
        )


@cache
def solid(sides: int) -> Solid:
    match sides:
        case 1:
            profile = (0.46, 0.36), (0.72, 0.24), (0.86, 0), (0.72, -0.24), (0.46, -0.36)
            return _solid(1, _turned(profile, 16, squash=0.8), smooth=True)
        case 2:
            return _solid(2, _turned(((0.82, 0.13), (0.82, -0.13)), 20))
        case 4:
            top, base = (0, 0, 1), _ring(math.sqrt(8) / 3, -1 / 3, 3)
            return _solid(4, [base, *((a, b, top) for a, b in _around(base))])
        case 6:
            half = math.sqrt(1 / 3)
            return _solid(6, _turned(((half * 2**0.5, half), (half * 2**0.5, -half)), 4))
        case 8:
            edges = _around(_ring(1, 0, 4))
            return _solid(8, [(a, b, (0, 0, z)) for (a, b), z in product(edges, (1, -1))])
        case 10:
            return _solid(10, _kites(), foot=(0, 2))
        case _:
            return _solid(sides, _long_die(sides))


def _ring(radius: float, z: float, count: int, squash: float = 1) -> list[Vector]:
    angles = (math.tau * (index + 0.5) / count for index in range(count))
    return [(radius * math.sin(a), radius * math.cos(a) * squash, z) for a in angles]


def _around(ring: Loop) -> list[tuple[Vector, Vector]]:
    return list(pairwise([ring[-1], *ring]))


def _turned(profile: Sequence[tuple[float, float]], count: int, squash: float = 1) -> list[Loop]:
    """Top, bottom and walls of a shape from the lathe."""
    rings = [_ring(radius, z, count, squash) for radius, z in profile]
    walls = [
        (a, b, d, c)
        for upper, lower in pairwise(rings)
        for (a, b), (c, d) in zip(_around(upper), _around(lower), strict=True)
    ]
    return [[rings[0][-1], *rings[0][:-1]], rings[-1], *walls]


def _long_die(sides: int) -> list[Loop]:
    """A prism whose pointed ends it cannot land on."""
    radius, half = min(0.8, 0.6 + 0.02 * sides), 0.58
    near, far = _around(_ring(radius, half, sides)), _around(_ring(radius, -half, sides))
    faces: list[Loop] = [(a, c, d, b) for (a, b), (c, d) in zip(near, far, strict=True)]
    return faces + [(a, b, (0, 0, z)) for ring, z in ((near, 1), (far, -1)) for a, b in ring]


def _kites() -> list[Loop]:
    tip = 0.98
    # The one height of the zigzag at which the kites are flat.
    zigzag = tip * (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))
    ring = [(x, y, z * (-1) ** index) for index, (x, y, z) in enumerate(_ring(0.95, zigzag, 10))]
    return [(ring[i - 2], ring[i - 1], ring[i], (0, 0, tip * (-1) ** i)) for i in range(10)]


def _solid(
    sides: int, loops: Sequence[Loop], foot: tuple[int, int] = (0, 1), smooth: bool = False
) -> Solid:
    """A numeral's foot points between the two corners that `foot` picks from its loop."""
    facets = tuple(_facet([QVector3D(*corner) for corner in loop], foot) for loop in loops)
    first = QVector3D(*facets[0].normal)
    opposite = min(
        QVector3D.dotProduct(first, QVector3D(*f.normal)) for f in facets[1 : max(2, sides)]
    )
    lean = 0 if opposite < -0.999 else math.degrees(math.acos(-opposite))
    corners = tuple(dict.fromkeys(corner for loop in loops for corner in loop))
    return Solid(sides, corners, facets, lean, smooth)


def _facet(corners: list[QVector3D], foot: tuple[int, int]) -> Facet:
    dot = QVector3D.dotProduct
    centre = sum(corners, QVector3D()) * (1 / len(corners))
    normal = QVector3D.normal(*corners[:3])
    if dot(normal, centre) < 0:
        normal = -normal
    down = ((corners[foot[0]] + corners[foot[1]]) * 0.5 - centre).normalized()
    right = QVector3D.crossProduct(normal, down)
    flat = [complex(dot(corner - centre, right), dot(corner - centre, down)) for corner in corners]
    room = min(abs((a.conjugate() * b).imag) / abs(b - a) for a, b in pairwise([*flat, flat[0]]))
    x, u, v, n = ((w.x(), w.y(), w.z()) for w in (centre, right, down, normal))
    return Facet(x, u, v, n, _worn([100 * (1 - _BEVEL / room) * point for point in flat]), room)


def _worn(points: list[complex]) -> QPainterPath:
    """A polygon with softened corners."""
    path = QPainterPath()
    for index, corner in enumerate(points):
        before, after = (
            corner + (other - corner) * min(0.3, 11 / abs(other - corner))
            for other in (points[index - 1], points[(index + 1) % len(points)])
        )
        (path.lineTo if index else path.moveTo)(QPointF(before.real, before.imag))
        path.quadTo(corner.real, corner.imag, after.real, after.imag)
    path.closeSubpath()
    return path
