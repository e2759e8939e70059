"""A number that is changed with minus and plus."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.button import Key
from desktop.ui.label import Label
from desktop.ui.layout import Group
from desktop.ui.panel import announce, place_all
from desktop.ui.phrases import Text, number, tr
from desktop.ui.typeset import STRONG

_LEAST_EMS = 6


class Stepper(Group):
    def __init__(
        self,
        parent: QWidget,
        name: Text,
        values: Sequence[int],
        value: int,
        changed: Callable[[int], object],
        describe: Callable[[int], Text] = number,
    ) -> None:
        super().__init__(parent)
        self._values, self._changed, self._describe = values, changed, describe
        self.less = Key(self, tr("{name}: less", name=name), lambda: self._step(-1), "minus")
        self._label = Label(self, "", STRONG.sized(34))
        self.more = Key(self, tr("{name}: more", name=name), lambda: self._step(+1), "plus")
        self.less.showing("")
        self.more.showing("")
        self.set_value(value)

    def set_value(self, value: int) -> None:
        self.value = value
        self._label.set_text(self._describe(value))
        self.less.setEnabled(value > self._values[0])
        self.more.setEnabled(value < self._values[-1])

    def _step(self, direction: int) -> None:
        self.set_value(
            next(v for v in self._values[::direction] if (v - self.value) * direction > 0)
        )
        announce(self, self._label.caption)
        self._changed(self.value)

    def _is_one_row(self, width: float) -> bool:
        """Else the value stands above the keys, since it would break into crumbs between them."""
        keys, value = 2 * self.less.needs(width)[0], self._label.typeset(width)
        return width - keys >= min(self._label.needs(width)[0], _LEAST_EMS * value.size)

    def needs(self, width: float) -> tuple[float, float]:
        across, down = self.less.needs(width)
        natural = min(width, 2 * across + self._label.needs(width)[0] + 2)
        if self._is_one_row(width):
            return natural, max(down, self._label.needs(width - 2 * across)[1])
        return natural, down + self._label.needs(width)[1]

    def arrange(self, box: Box) -> None:
        across, down = self.less.needs(box.w)
        if self._is_one_row(box.w):
            less, value, more = box.columns(across, FILL, across)
            less, more = less.centred(h=down), more.centred(h=down)
        else:
            value, keys = box.rows(FILL, down)
            less, more = keys.cells(2, 1.5 * across)
        place_all((self.less, self._label, self.more), map(self.facing, (less, value, more)))
