"""Walks through every screen with the mouse, pausing at each.

Each other module here is a part, whose `stops(robot)` starts at home and yields a name at each
stop. The layout audit, the screenshots and the click timings all follow it.
"""

from importlib import import_module
from pkgutil import iter_modules

from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops

_LAST = "staff"  # it sets a PIN
PARTS = [*(m.name for m in iter_modules(__path__) if m.name not in ("moves", _LAST)), _LAST]


def tour(robot: Robot, *parts: str) -> Stops:
    """At each stop the language and look may be changed, as long as English is put back."""
    for part in parts or PARTS:
        robot.exhibit.chance.seed(1)
        robot.clock.set_speed(1000)
        robot.window.go_home()
        robot.breathe()
        for name in import_module(f"{__name__}.{part}").stops(robot):
            robot.settle()
            robot.wait(lambda: not robot.window.screens.is_fading)
            speed = robot.clock.speed
            robot.clock.set_speed(0)  # so that a stop is one picture
            robot.pass_time(0)
            yield name
            robot.clock.set_speed(speed)
