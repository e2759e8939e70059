"""The wizard page that asks how many rooms, with the chance of getting through them."""

from PySide6.QtWidgets import QWidget

from desktop.games.rooms.screen import chance_to_get_through
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.entry import Entry
from desktop.ui.job import Job
from desktop.ui.keyboard import Keypad
from desktop.ui.phrases import Text, tr
from desktop.ui.wizard import EntryPage
from engine.rooms.rules import HERO
from engine.rooms.settings import parse_rooms

_HINT = tr("Choose from 2 to 9999 rooms.")
_SUGGESTED = "3", "5", "10", "20", "100"


class RoomsPage(EntryPage[int]):
    def __init__(self, exhibit: Exhibit, text: str = "") -> None:
        def entry(page: QWidget) -> Entry[int]:
            parse = exhibit.polite(parse_rooms)
            return Entry(page, tr("Rooms"), _HINT, parse, Keypad, lambda: _SUGGESTED)

        super().__init__(tr("How many rooms?"), entry, lambda: str(exhibit.chance.randint(2, 12)))
        self._odds = Job(self, self._show_forecast)
        self.answered.connect(self._foresee)
        self.entry.field.setText(text)
        self.entry.field.selectAll()

    @property
    def setup(self) -> Setup:
        return Setup("rooms", None, self.value)

    def _foresee(self) -> None:
        self._odds.cancel()
        self.entry.set_hint(_HINT)
        if rooms := self.entry.value:
            self._odds.run(lambda _: chance_to_get_through(HERO, rooms)[1])

    def _show_forecast(self, chance: Text) -> None:
        self.entry.set_hint(tr("Of all who try, {chance} get through.", chance=chance))
