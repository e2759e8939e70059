"""The numbers, for visitors."""

from desktop.games import catalog
from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops

_MID_RUN = 7  # seconds


def stops(robot: Robot) -> Stops:
    robot.click("The numbers", "Other game")
    yield "numbers-games"
    robot.click("Back")
    for kind in catalog.KINDS:
        study = catalog.study(kind)
        robot.click("Other game", catalog.card(kind).title)
        if study.thousand:
            yield from _thousand(robot, kind)
        for index, topic in enumerate(study.topics):
            if index or study.thousand:
                robot.click(topic.tab)
            yield f"numbers-{kind}-{index}"
    robot.click("Home", "Monster Battle: Quick play", "To the end", "A thousand games")
    yield from _thousand(robot, "own")


def _thousand(robot: Robot, name: str) -> Stops:
    robot.wait(lambda: not robot.window.screens.is_fading)
    robot.click("300")
    yield f"numbers-{name}-guess"
    robot.settle()
    speed = robot.clock.speed
    robot.clock.set_speed(0)
    robot.click("Start")
    robot.pass_time(_MID_RUN)
    yield f"numbers-{name}-run"
    robot.clock.set_speed(speed)
    robot.wait(lambda: not robot.screen.is_playing())
    yield f"numbers-{name}-piles"
