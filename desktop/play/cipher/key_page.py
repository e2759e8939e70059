"""The wizard page that asks for a cipher's key."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.suggestions import friendly_keys
from desktop.play.exhibit import Exhibit
from desktop.ui.entry import Entry
from desktop.ui.keyboard import Keyboard
from desktop.ui.phrases import tr
from desktop.ui.refusals import UNKIND_RESULT, Refused
from desktop.ui.wizard import EntryPage
from engine.cipher import Working, cipher, parse_key


def key_page(
    exhibit: Exhibit,
    word: Callable[[], str],
    shift: Callable[[str, str], Working] = cipher,
    known: Mapping[str, str] | None = None,
) -> EntryPage[str]:
    """`known` holds the keys of codes that the exhibit made itself."""

    def parse(text: str) -> str:
        key = exhibit.polite(lambda text: parse_key(text, word()))(text)
        working = shift(word(), key)
        if not (
            exhibit.vocabulary.allows(working.result)
            and exhibit.vocabulary.allows(working.full_key)
        ):
            raise Refused(UNKIND_RESULT)
        return key

    def suggest() -> list[str]:
        if known and word() in known:
            return [known[word()]]
        return (
            list(friendly_keys(exhibit, word(), exhibit.vocabulary.words(), shift))
            if word()
            else []
        )

    def entry(page: QWidget) -> Entry[str]:
        hint = tr("The key turns the word into a secret code. It can be no longer than the word.")
        return Entry(
            page, tr("Key"), hint, parse, partial(Keyboard, language=exhibit.language), suggest
        )

    question = tr("Choose a secret key") if shift is cipher else tr("Which key was used?")
    return EntryPage(question, entry, lambda: exhibit.chance.choice(suggest() or [""]))
