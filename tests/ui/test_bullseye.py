from desktop.games.bullseye.check import check


def test_the_self_test_passes(robot):
    check(robot)
