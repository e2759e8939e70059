"""A visitor's own message: asked for in a wizard, then put through the wheel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from desktop.play.cipher.key_page import key_page
from desktop.play.cipher.show import CipherShow
from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.exhibit import Exhibit
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.entry import Entry, no_suggestions
from desktop.ui.keyboard import Keyboard
from desktop.ui.panel import place
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen, edge_to_edge
from desktop.ui.wizard import EntryPage, WizardScreen
from engine.cipher import Working, cipher, decipher, parse_message


class MessageWizard(WizardScreen):
    def __init__(self, exhibit: Exhibit, shift: Callable[[str, str], Working]) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit, self._shift = exhibit, shift

        def entry(page: QWidget) -> Entry[str]:
            hint = tr("Up to 10 letters. Spaces count too.")
            keys = partial(Keyboard, language=exhibit.language, space=True)
            suggest = exhibit.vocabulary.words if shift is cipher else no_suggestions
            return Entry(page, tr("Message"), hint, exhibit.polite(parse_message), keys, suggest)

        question = tr("Write your message") if shift is cipher else tr("Type the secret code")
        self._keys: dict[str, str] = {}
        self.message = EntryPage(question, entry, self._make_up)
        self.key = key_page(exhibit, lambda: self.message.entry.value or "", shift, self._keys)
        self.begin((self.message, self.key))

    def _make_up(self) -> str:
        word, key = friendly_pair(self._exhibit, self._exhibit.chance.randint(4, 7))
        if self._shift is cipher:
            return word
        self._keys[code := cipher(word, key).result] = key
        return code

    def finish(self) -> None:
        working = self._shift(self.message.value, self.key.value)
        self._exhibit.screens.replace(MessageScreen(self._exhibit, working))


class MessageScreen(Screen):
    def __init__(self, exhibit: Exhibit, working: Working) -> None:
        super().__init__()
        self._exhibit, forwards = exhibit, working.direction > 0
        self._reverse = (decipher if forwards else cipher)(working.result, working.key)
        if forwards:
            words = tr("Your secret code"), tr("Only someone with the key can read it.")
        else:
            words = tr("The hidden message"), tr("The same key turns the code back into words.")
        self.finale = CipherShow(self, exhibit, *words, working)
        self.set_caption(self.finale.caption)
        reverse = Button(
            self, tr("Decipher") if forwards else tr("Encipher"), self._undo, "right-left"
        )
        done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, [reverse], self.finale.buttons)
        self.finale.start()

    def _undo(self) -> None:
        self._exhibit.screens.replace(MessageScreen(self._exhibit, self._reverse))

    def is_playing(self) -> bool:
        return self.finale.timeline.running

    def hideEvent(self, event: QHideEvent) -> None:
        self.finale.timeline.finish()

    def arrange_body(self, box: Box) -> None:
        place(self.finale, edge_to_edge(box))
