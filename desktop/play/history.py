"""The game so far."""

from collections.abc import Sequence

from desktop.play.exhibit import Exhibit, Transcript
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.panel import Label, place
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.table import PagedTable, RowsModel


class History[Step](Screen):
    def __init__(
        self,
        exhibit: Exhibit,
        model: RowsModel[Step],
        shares: Sequence[float],
        transcript: Transcript | None,
    ) -> None:
        super().__init__(tr("History"))
        self.table = PagedTable(self, model, shares)
        self.table.set_caption(self.caption)
        self._empty = Label(self, tr("Nothing has happened yet."))
        self._empty.setVisible(not model.rows)
        save = []
        if transcript:
            wanted = exhibit.transcript_wanted
            save = [Button(self, tr("Staff: save"), lambda: wanted.emit(transcript), "lock")]
        done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, [self.table.earlier, self.table.later], save)

    def arrange_body(self, box: Box) -> None:
        place(self.table, box.centred(1500).inset(4, 10))
        place(self._empty, box.centred(900, 100))
