"""A visitor's own message: asked for in a wizard, then put through the wheel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from desktop.play.cipher.key_page import key_page
from desktop.play.cipher.show import CipherShow
from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.puzzle_screen import FriendsPuzzle
from desktop.ui.button import Button
from desktop.ui.entry import Entry, no_suggestions
from desktop.ui.keyboard import Keyboard
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.wizard import EntryPage, WizardScreen
from engine.cipher import Working, cipher, decipher, parse_message
from engine.codebreaking import Puzzle


class MessageWizard(WizardScreen):
    for_dials = False

    def __init__(self, exhibit: Exhibit, shift: Callable[[str, str], Working] = cipher) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit, self._shift = exhibit, shift

        def entry(page: QWidget) -> Entry[str]:
            hint = tr("Up to 30 letters. Spaces count too.")
            keys = partial(Keyboard, language=exhibit.language, space=True)
            suggest = exhibit.vocabulary.words if shift is cipher else no_suggestions
            parse = exhibit.polite(parse_message)
            return Entry(page, tr("Message"), hint, parse, keys, suggest, shows_spaces=True)

        question = tr("Write your message") if shift is cipher else tr("Type the secret code")
        self._keys: dict[str, str] = {}
        self.message = EntryPage(question, entry, self._make_up)
        self.key = key_page(
            exhibit, lambda: self.message.entry.value or "", shift, self._keys, self.for_dials
        )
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


class LockWizard(MessageWizard):
    """The key is not shown again: a friend is to find it."""

    for_dials = True
    finish_text = tr("Lock it"), "lock"

    def finish(self) -> None:
        puzzle = Puzzle(self.message.value.lower(), self.key.value.lower())
        self._exhibit.screens.replace(FriendsPuzzle(self._exhibit, puzzle))


class MessageScreen(Screen):
    def __init__(self, exhibit: Exhibit, working: Working) -> None:
        super().__init__()
        self._exhibit, forwards = exhibit, working.direction > 0
        self._reverse = (decipher if forwards else cipher)(working.result, working.key)
        if forwards:
            words = tr("Your secret code"), tr("The longer the key, the harder it is to break.")
        else:
            words = tr("The hidden message"), tr("The same key turns the code back into words.")
        self.finale = CipherShow(self, exhibit, *words, working)
        self.set_caption(self.finale.caption)
        reverse = Button(
            self, tr("Decipher") if forwards else tr("Encipher"), self._undo, "right-left"
        )
        done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, [reverse], self.finale.buttons)
        self.set_body(self.finale, edge_to_edge=True)
        self.finale.start()

    def _undo(self) -> None:
        self._exhibit.screens.replace(MessageScreen(self._exhibit, self._reverse))

    def is_playing(self) -> bool:
        return self.finale.timeline.running

    def hideEvent(self, event: QHideEvent) -> None:
        self.finale.timeline.finish()
