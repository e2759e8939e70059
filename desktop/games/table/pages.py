"""The wizard pages that both games at the table have."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.ui.entry import Entry
from desktop.ui.keyboard import Keyboard
from desktop.ui.phrases import Text, tr
from desktop.ui.wizard import EntryPage
from engine.dice.settings import parse_name


def name_page(
    exhibit: Exhibit, question: Text, parse: Callable[[str], str] = parse_name
) -> EntryPage[str]:
    def names() -> list[str]:
        return exhibit.vocabulary.names()

    def entry(page: QWidget) -> Entry[str]:
        hint = tr("Type 2 to 8 letters, or pick a name.")
        keys = partial(Keyboard, language=exhibit.language, space=True, marks="'-")
        return Entry(page, tr("Name"), hint, exhibit.polite(parse), keys, names)

    return EntryPage(question, entry, lambda: exhibit.chance.choice(names() or [""]))


def word_page(
    exhibit: Exhibit, rule: Text, parse: Callable[[str], str], lengths: range
) -> EntryPage[str]:
    def words() -> list[str]:
        return [word for word in exhibit.vocabulary.words() if len(word) in lengths]

    def varied_words() -> list[str]:
        """Staff's own first, then one of each length."""
        fitting = words()
        staff = [word for word in fitting if word in exhibit.settings.suggested_words]
        by_length = {len(word): word for word in reversed(fitting) if word not in staff}
        return staff + sorted(by_length.values(), key=len)

    def entry(page: QWidget) -> Entry[str]:
        keys = partial(Keyboard, language=exhibit.language)
        return Entry(page, tr("Word"), rule, exhibit.polite(parse), keys, varied_words)

    question = tr("Which word shall we play for?")
    return EntryPage(question, entry, lambda: exhibit.chance.choice(words() or [""]))
