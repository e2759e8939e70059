"""What shows while nobody is there."""

from desktop.kiosk.attendant import Attendant
from desktop.selftest.robot import Robot
from scripts.tour.moves import Stops


def stops(robot: Robot) -> Stops:
    attendant = Attendant(robot.window)
    attendant.start()
    attendant.ticker.stop()  # seconds pass only by `tick`
    for _ in range(65):
        attendant.tick()
    yield "countdown"
    speed = robot.clock.speed
    robot.clock.set_speed(0)
    attendant.attract()
    robot.settle()
    robot.pass_time(2)
    yield "attract"
    robot.clock.set_speed(speed)
    robot.exhibit.save(out_of_order=True)
    attendant.tick()
    robot.press(robot.window)
    yield "closed"
    robot.exhibit.save(out_of_order=False)
    attendant.tick()
    robot.press(robot.window)
