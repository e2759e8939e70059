"""A number that is changed with minus and plus."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from desktop.ui.button import Key
from desktop.ui.layout import Row
from desktop.ui.panel import Label, announce
from desktop.ui.phrases import Text, number, tr
from desktop.ui.typeset import STRONG


class Stepper(Row):
    def __init__(
        self,
        parent: QWidget,
        name: Text,
        values: Sequence[int],
        value: int,
        changed: Callable[[int], object],
        describe: Callable[[int], Text] = number,
    ) -> None:
        super().__init__(parent, shares=(0, 1, 0), gap=4)
        self._values, self._changed, self._describe = values, changed, describe
        self.less = Key(self, tr("{name}: less", name=name), lambda: self._step(-1), "minus")
        self._label = Label(self, "", STRONG.sized(34))
        self.more = Key(self, tr("{name}: more", name=name), lambda: self._step(+1), "plus")
        self.less.showing("")
        self.more.showing("")
        self.add(self.less, self._label, self.more)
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
