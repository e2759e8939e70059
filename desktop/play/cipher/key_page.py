"""The wizard page that asks for a cipher's key."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.suggestions import friendly_keys
from desktop.play.exhibit import Exhibit
from desktop.ui.entry import SUGGESTIONS, Entry
from desktop.ui.keyboard import Keyboard
from desktop.ui.phrases import tr
from desktop.ui.refusals import UNKIND_RESULT, Refused
from desktop.ui.wizard import EntryPage
from engine.cipher import Working, cipher, parse_key
from engine.codebreaking import MOST_DIALS


def key_page(
    exhibit: Exhibit,
    word: Callable[[], str],
    shift: Callable[[str, str], Working] = cipher,
    known: Mapping[str, str] | None = None,
    for_dials: bool = False,
) -> EntryPage[str]:
    """`known` holds the keys of codes that the exhibit made itself.

    A key `for_dials` has a letter for each dial at most, and must change the word.
    """

    def parse(text: str) -> str:
        key = exhibit.polite(lambda text: parse_key(text, word()))(text)
        working = shift(word(), key)
        if for_dials and len(key) > MOST_DIALS:
            raise Refused(tr("This lock takes 1 to 3 key letters."))
        if for_dials and working.result == word().lower():
            raise Refused(tr("A is 0, so it hides nothing. Try another key."))
        vocabulary = exhibit.vocabulary
        # A code appears letter by letter. So does a message, but "title" must stay readable.
        is_clean = vocabulary.suits_rack if shift is cipher else vocabulary.allows
        if not (is_clean(working.result) and vocabulary.allows(working.full_key)):
            raise Refused(UNKIND_RESULT)
        return key

    def suggest() -> list[str]:
        if known and word() in known:
            return [known[word()]]
        words = exhibit.vocabulary.words()
        if for_dials:
            words = [each for each in words if len(each) <= MOST_DIALS]
        keys = friendly_keys(exhibit, word(), words, shift) if word() else ()
        return list(islice(keys, SUGGESTIONS))

    def entry(page: QWidget) -> Entry[str]:
        hint = tr("The key turns the word into a secret code. It can be no longer than the word.")
        if for_dials:
            hint = tr("One key letter is easy to break. Three are hard.")
        return Entry(
            page, tr("Key"), hint, parse, partial(Keyboard, language=exhibit.language), suggest
        )

    question = tr("Choose a secret key") if shift is cipher else tr("Which key was used?")
    return EntryPage(question, entry, lambda: exhibit.chance.choice(suggest() or [""]))
