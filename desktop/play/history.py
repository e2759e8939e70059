"""The game so far."""

from collections.abc import Sequence

from desktop.play.exhibit import Exhibit, Transcript
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Narrow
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
        self.table.setVisible(bool(model.rows))
        empty = Label(self, tr("Nothing has happened yet."))
        empty.setVisible(not model.rows)
        self.set_body(empty, Narrow(self, self.table, 1500))
        save = []
        if transcript:
            wanted = exhibit.transcript_wanted
            save = [Button(self, tr("Staff: save"), lambda: wanted.emit(transcript), "lock")]
        done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, [self.table.earlier, self.table.later], save)
