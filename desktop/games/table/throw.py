"""The flight of three dice, from where they lay to the engine's numbers."""

import cmath
import math
from collections.abc import Sequence
from random import Random

from PySide6.QtGui import QQuaternion

from desktop.games.table.render import Pose
from desktop.games.table.solids import Solid
from desktop.ui.motion import arc, ease, mix, through

THROW_SECONDS = 1.2
FIRST_IMPACT = 0.38

# Over two radii apart, jitter included. In flight they turn and drift as one, so they never meet.
_PLACES = -1.72 - 0.62j, 0.66j, 1.72 - 0.62j
_JITTER = 0.045
_BOUNCES = ((0, FIRST_IMPACT), 1.5), ((FIRST_IMPACT, 0.71), 0.6), ((0.71, 0.93), 0.2)


def lying(dice: Sequence[Solid], values: Sequence[int], chance: Random) -> list[Pose]:
    poses = []
    for die, value, place in zip(dice, values, _PLACES, strict=True):
        place += cmath.rect(_JITTER, chance.uniform(0, math.tau))
        yaw = chance.choice((-1, 1)) * (die.best_yaw + chance.uniform(-6, 6))
        poses.append(Pose(place.real, place.imag, 0, die.resting(value, yaw), value))
    return poses


class Flight:
    def __init__(self, start: Sequence[Pose], end: Sequence[Pose], chance: Random) -> None:
        self.start, self.end = start, end
        self._swirl = chance.choice((-1, 1)) * chance.uniform(0.2, 0.4)
        self._quirks = [
            (chance.uniform(0.86, 1), chance.uniform(0, math.tau), chance.choice((2, 3)))
            for _ in end
        ]

    def poses(self, now: float) -> list[Pose]:
        if now >= THROW_SECONDS:
            return list(self.end)
        share = through(now, (0, THROW_SECONDS))
        swing = math.sin(math.tau * share**0.7) * (1 - share)
        swirl = cmath.rect(1, self._swirl * arc(1 - (1 - share) ** 2))
        drift = complex(-0.75 * math.copysign(1, self._swirl), -0.4) * swing
        poses = []
        for start, end, (length, heading, spins) in zip(
            self.start, self.end, self._quirks, strict=True
        ):
            own = min(THROW_SECONDS, now / length)
            spun = 1 - (1 - own / THROW_SECONDS) ** 2
            place = complex(mix(start.x, end.x, share), mix(start.y, end.y, share)) * swirl + drift
            lift = sum(height * arc(through(own, span)) for span, height in _BOUNCES)
            axis = math.cos(heading), math.sin(heading), 0.3
            turn = QQuaternion.fromAxisAndAngle(*axis, 360 * spins * spun)
            turn *= QQuaternion.slerp(start.turn, end.turn, spun)
            settled = ease(through(own, (THROW_SECONDS - 0.25, THROW_SECONDS)))
            poses.append(Pose(place.real, place.imag, lift, turn, end.value, settled))
        return poses
