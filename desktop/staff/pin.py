"""Asking for the PIN, and choosing one."""

import math
from collections.abc import Callable

from desktop.play.exhibit import Exhibit
from desktop.staff.entry_screen import EntryScreen
from desktop.store.pin import PinState, parse_pin
from desktop.ui.button import Action
from desktop.ui.keyboard import Keypad
from desktop.ui.motion import timer
from desktop.ui.panel import announce
from desktop.ui.phrases import Text, tr
from desktop.ui.refusals import Refused
from desktop.ui.screen import Screen

_DIGITS = tr("A PIN has 4 to 8 digits.")


def behind_pin(exhibit: Exhibit, make_screen: Callable[[], Screen]) -> None:
    if exhibit.store.pin.state is PinState.UNSET and not exhibit.locked:
        exhibit.screens.push(make_screen())
    else:
        exhibit.screens.push(AskPin(exhibit, make_screen))


class _PinScreen(EntryScreen):
    def __init__(self, title: Text, hint: Text, cancel: Action) -> None:
        super().__init__(title, hint, self._parse, Keypad, cancel, secret=True)

    def _parse(self, text: str) -> str:
        try:
            return parse_pin(text)
        except ValueError:
            raise Refused(_DIGITS) from None


class AskPin(_PinScreen):
    def __init__(self, exhibit: Exhibit, make_screen: Callable[[], Screen]) -> None:
        super().__init__(tr("Staff only"), "", exhibit.screens.pop)
        self._exhibit, self._make_screen = exhibit, make_screen
        self._wrong = False
        timer(self, self._advise, 500).start()
        self._advise()

    def _advise(self) -> None:
        pin = self._exhibit.store.pin
        if pin.state is not PinState.SET:
            hint = tr("The PIN could not be read. To set it, run:\nicumulus staff set-pin")
        elif wait := math.ceil(pin.wait_seconds):
            hint = tr("Too many wrong tries. Wait %Ln second(s).", n=wait)
        else:
            hint = tr("That PIN is wrong.") if self._wrong else tr("Enter the PIN.")
        self.entry.set_hint(hint)

    def accept(self, value: str) -> None:
        if self._exhibit.store.pin.check(value):
            self._exhibit.screens.replace(self._make_screen())
            return
        self._wrong = True
        self.entry.field.clear()
        self._advise()
        announce(self, self.entry.verdict.caption)


class ChoosePin(_PinScreen):
    def __init__(self, exhibit: Exhibit, chosen: Action, cancel: Action) -> None:
        super().__init__(tr("Staff: choose a PIN"), _DIGITS, cancel)
        self._exhibit, self._chosen = exhibit, chosen
        self._first = ""

    def accept(self, value: str) -> None:
        first, self._first = self._first, "" if self._first else value
        self.entry.field.clear()
        if not first:
            self.entry.set_hint(tr("Now enter it once more."))
        elif first != value:
            self.entry.set_hint(tr("The two were different. Start again."))
        else:
            self._exhibit.store.pin.set(value)
            self._chosen()
            return
        announce(self, self.entry.verdict.caption)
