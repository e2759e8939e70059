import math
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QQuaternion, QVector3D

from desktop.games.table.render import VIEWER
from desktop.games.table.solids import solid
from desktop.games.table.throw import THROW_SECONDS, Flight, lying
from engine.dice.settings import SIDE_COUNTS


def turned(pose, vector):
    return pose.turn.rotatedVector(QVector3D(*vector))


def flight(sides, values, seed):
    dice, chance = [solid(count) for count in sides], Random(seed)
    return Flight(lying(dice, sides, chance), lying(dice, values, chance), chance)


@pytest.mark.parametrize("sides", SIDE_COUNTS)
def test_the_engines_number_ends_up_showing(sides):
    die = solid(sides)
    for value in range(1, sides + 1):
        for pose in flight([sides] * 3, [value] * 3, value).poses(THROW_SECONDS - 1e-3):
            normals = [turned(pose, facet.normal) for facet in die.facets[:sides]]
            facing = [QVector3D.dotProduct(normal, QVector3D(*VIEWER)) for normal in normals]
            heights = [round(normal.z(), 3) for normal in normals]
            assert facing[value - 1] > 0.68
            # On top, or where no face can be, the highest that looks at the viewer.
            assert max(range(sides), key=lambda at: (heights[at], facing[at])) == value - 1
            assert turned(pose, die.facets[value - 1].down).y() < -0.2, "upright"
            assert min(turned(pose, f.normal).z() for f in die.facets) < -0.999, "on a face"


@pytest.mark.parametrize("sides", SIDE_COUNTS[1:])
def test_a_die_has_its_number_of_equal_faces(sides):
    die = solid(sides)
    faces = die.facets[:sides]
    assert len({tuple(round(part, 3) for part in face.normal) for face in faces}) == sides
    assert [face.room for face in faces] == pytest.approx([faces[0].room] * sides, abs=1e-4)
    assert len(die.facets) == sides or sides not in (4, 6, 8, 10)
    for facet in die.facets:  # convex, with flat faces
        heights = [math.sumprod(corner, facet.normal) for corner in die.corners]
        assert max(heights) == pytest.approx(math.sumprod(facet.centre, facet.normal), abs=1e-4)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(SIDE_COUNTS), min_size=3, max_size=3), st.integers())
def test_dice_never_meet_and_never_jump(sides, seed):
    radius = max(math.hypot(*corner) for count in sides for corner in solid(count).corners)
    thrown = flight(sides, [1, 1, 1], seed)
    frames = [thrown.poses(THROW_SECONDS * step / 100) for step in range(101)]
    for poses in frames:
        for a, b in combinations(poses, 2):
            assert math.hypot(a.x - b.x, a.y - b.y) > 2 * radius
    for near, rest in (frames[0], thrown.start), (frames[-2], thrown.end):
        for a, b in zip(near, rest, strict=True):
            assert math.dist(a[:3], b[:3]) < 0.01
            assert abs(QQuaternion.dotProduct(a.turn, b.turn)) > 0.9999
