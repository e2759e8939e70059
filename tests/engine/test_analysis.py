"""The luck and skill record, on a game small enough to value by hand."""

from pytest import approx

from engine.analysis import analyse


class Tug:
    """Each seat in turn pulls, or slips. A state is the turn and the first seat's lead."""

    GUSTS = (3, -1, 0)

    def choices(self, state):
        return ("pull", "heave", "slip", "fall") if state[0] < len(self.GUSTS) else ()

    def mover(self, state):
        return state[0] % 2

    def apply(self, state, choice):
        return (state[0] + 1, self.choice_value(state, choice) + self.GUSTS[state[0]]), ()

    def starting_value(self):
        return 10

    def value(self, state):
        return state[1]

    def choice_value(self, state, choice):
        loss = {"slip": 2, "fall": 5}.get(choice, 0)
        return state[1] + (loss if self.mover(state) else -loss)


def analysed(*choices):
    return analyse(Tug(), Tug(), (0, 11), choices)


def test_the_result_splits_into_luck_and_each_side_s_costs():
    game = analysed("slip", "slip", "fall")
    assert (game.starting_value, game.result) == (10, 8)
    assert (game.luck, game.own_cost, game.opponent_cost) == approx((3, 7, 2))


def test_the_costliest_choice_is_the_seat_s_own():
    worst = analysed("slip", "fall", "pull").costliest
    assert (worst.state, worst.choice, worst.best, worst.cost) == ((0, 11), "slip", "pull", 2)


def test_a_choice_as_good_as_the_best_is_no_mistake():
    game = analysed("heave", "fall", "pull")
    assert game.moves[0].best == "heave"
    assert game.costliest is None
