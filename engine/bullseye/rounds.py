"""One round as arrays: where each choice can land, and which choices each throw offers.

A miss is a sum's distance from the target.
Dice are symmetric, so a target in the upper half is filed under its mirror image in the lower.
"""

from collections import Counter
from collections.abc import Callable
from itertools import product

import numpy as np

from engine.arrays import Chances
from engine.bullseye.table import CHOICES, THROW_ALL, Choice, Dice, kept_sum, landings
from engine.dice.settings import Sides

type Habit = Callable[[Dice, int], Choice]
"""A way to play that looks only at its own dice and the target."""

_DECIMALS = 12
"""Values that agree this far are equal."""


class Round:
    """An option is a kept sum with the dice that are thrown to it; many throws share each one."""

    def __init__(self, sides: Sides) -> None:
        self.sides = sides
        self._throws = list(product(*(range(1, count + 1) for count in sides)))
        sums = landings(sides, (), THROW_ALL)
        self._mirror = min(sums) + max(sums)
        self.targets = range(min(sums), self._mirror // 2 + 1)
        self.misses = len(sums)
        self.target_chances = np.bincount(list(map(self.file, sums)), list(sums.values()))

        self._options: dict[tuple[Dice, int], int] = {}
        landed: list[dict[int, float]] = []
        for choice, dice in product(CHOICES, self._throws):
            if (option := self._option(dice, choice)) not in self._options:
                self._options[option] = len(landed)
                landed.append(landings(sides, dice, choice))
        self._lands = np.array(
            [[self._by_miss(chances, target) for chances in landed] for target in self.targets]
        )
        menus = Counter(
            tuple(sorted(self._options[self._option(dice, choice)] for choice in CHOICES))
            for dice in self._throws
        )
        self._menus = np.array(list(menus))
        self._menu_chances = np.array(list(menus.values())) / len(self._throws)

    def file(self, target: int) -> int:
        """A target's index in the arrays."""
        return min(target, self._mirror - target) - self.targets[0]

    def play_best(self, worth: Chances) -> Chances:
        """The chance of each miss for a player who values the misses so.

        Both arrays are indexed by target, case and miss. A case is whatever else matters.
        """
        options = self._lands.shape[1]
        shares = np.array([self._shares(values) for values in worth @ self._lands.mT])
        return np.asarray(shares.reshape(len(self.targets), -1, options) @ self._lands)

    def play_habit(self, habit: Habit) -> Chances:
        """The chance of each miss, by target. The habit must treat high and low alike."""
        taken = [
            [self._options[self._option(dice, habit(dice, target))] for dice in self._throws]
            for target in self.targets
        ]
        return np.array(
            [lands[options].mean(axis=0) for lands, options in zip(self._lands, taken, strict=True)]
        )

    def dice_thrown(self, worth: Chances) -> Chances:
        """As `play_best`, but by case, the first throw's miss, and how many dice go again."""
        counts = np.array([len(thrown) for thrown, _ in self._options])
        cases = np.arange(worth.shape[-2])[:, None]
        keeping, menus = self._menus[:, 0], np.arange(len(self._menus))
        chances = np.zeros((len(cases), self.misses, len(THROW_ALL) + 1))
        for lands, values, weight in zip(
            self._lands, worth @ self._lands.mT, self.target_chances, strict=True
        ):
            taken = self._menus[menus, values.round(_DECIMALS)[:, self._menus].argmax(axis=-1)]
            misses = lands[keeping].argmax(axis=-1)
            np.add.at(chances, (cases, misses, counts[taken]), weight * self._menu_chances)
        return chances

    def _shares(self, values: Chances) -> Chances:
        """How often each option is taken, by case, from each option's value.

        Values are turned into ranks first: a byte each, and ties go to the fewest dice.
        """
        cases, options = values.shape
        order = np.argsort(-values.round(_DECIMALS), kind="stable")
        ranks = np.empty((options, cases), np.uint8)
        ranks[order, np.arange(cases)[:, None]] = np.arange(options)
        best = ranks[self._menus].min(axis=1)
        slots = best + np.arange(cases) * options
        by_rank = np.bincount(slots.ravel(), self._menu_chances.repeat(cases), cases * options)
        return np.take_along_axis(by_rank.reshape(cases, options), ranks.T, axis=1)

    def _option(self, dice: Dice, choice: Choice) -> tuple[Dice, int]:
        return tuple(sorted(self.sides[place] for place in choice)), kept_sum(dice, choice)

    def _by_miss(self, chances: dict[int, float], target: int) -> list[float]:
        by_miss = [0.0] * self.misses
        for total, chance in chances.items():
            by_miss[abs(total - target)] += chance
        return by_miss
