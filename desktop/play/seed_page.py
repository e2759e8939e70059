"""The wizard page that both games have."""

from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.ui.entry import Entry
from desktop.ui.keyboard import Keypad
from desktop.ui.phrases import tr
from desktop.ui.wizard import EntryPage
from engine.fields import parse_seed


def seed_page(exhibit: Exhibit) -> EntryPage[int]:
    """Left empty, it picks a seed."""
    picked = exhibit.fresh_seed()
    hint = tr(
        "The seed decides all the luck: the same seed, the same game. You can leave it empty."
    )

    def entry(page: QWidget) -> Entry[int]:
        return Entry(
            page,
            tr("Seed"),
            hint,
            exhibit.polite(lambda text: parse_seed(text) if text.strip() else picked),
            Keypad,
        )

    return EntryPage(tr("Pick a lucky number: the seed"), entry, lambda: str(exhibit.fresh_seed()))
