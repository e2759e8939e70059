"""A screen that asks staff for one text."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.ui.button import Action, Button
from desktop.ui.entry import Entry
from desktop.ui.keyboard import Keys
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen


class EntryScreen(Screen):
    def __init__(
        self,
        title: Text,
        hint: Text,
        parse: Callable[[str], str],
        keys: Callable[[QWidget], Keys],
        cancel: Action,
        *,
        secret: bool = False,
    ) -> None:
        super().__init__(title)
        self.entry = Entry(self, title, hint, parse, keys, secret=secret)
        back = Button(self, tr("Back"), cancel, "arrow-left")
        self._ok = Button(self, tr("OK"), self._submit, "check", main=True)
        self.entry.submitted.connect(self._submit)
        self.set_body(self.entry)
        self.set_buttons(self._ok, [back])

    def accept(self, value: str) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        self.entry.field.setFocus()

    def _submit(self) -> None:
        if self.entry.value is not None:
            self.accept(self.entry.value)
        else:
            self.entry.explain()
