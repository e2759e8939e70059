"""Chooses what to export, and where to."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from desktop.play.charts.exports import Export, Files
from desktop.play.exhibit import Exhibit
from desktop.staff.saving import FOLDER_NAME, destinations, save_all
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.look import CREAM, ORANGE, TEAL
from desktop.ui.panel import Label, announce, place_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY
from engine.progress import Progress


class ExportScreen(Screen):
    def __init__(self, exhibit: Exhibit, exports: Sequence[Export]) -> None:
        super().__init__(tr("Export"))
        places = destinations()
        where = tr("Files go into a folder named {name} in:", name=FOLDER_NAME)
        self._where = Label(self, where)
        self.destination = Choice(self, places, next(iter(places)), lambda _: self._say(""))
        self._buttons = [Button(self, e.text, partial(self._start, e), e.icon) for e in exports]
        self.status = Label(self)
        self._job = Job[tuple[Text, str]](self, self._finish)
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def is_playing(self) -> bool:
        return self._job.running

    def _start(self, export: Export) -> None:
        if not self._job.running:
            self._job.run(partial(_save, self.destination.chosen, export.files()))
            self._say(tr("Saving…"))

    def _finish(self, outcome: tuple[Text, str]) -> None:
        self._say(*outcome)

    def _say(self, text: Text, colour: str = CREAM) -> None:
        self.status.set_text(text, BODY.coloured(colour))
        announce(self, text)

    def arrange_body(self, box: Box) -> None:
        where, places, buttons, status = box.centred(1100, 860).rows(60, 100, FILL, 150, gap=10)
        place_all((self._where, self.destination, self.status), (where, places, status))
        place_all(
            self._buttons,
            buttons.centred(700, 104 * len(self._buttons)).grid(1, len(self._buttons)),
        )


def _save(folder: Path, files: Files, progress: Progress) -> tuple[Text, str]:
    try:
        saved = save_all(folder, files, progress)
    except OSError as error:
        return tr("Could not save: {cause}", cause=error.strerror or str(error)), ORANGE
    return joined(
        tr("Saved %Ln file(s).", n=len(saved)), saved[0].name + " …" * (len(saved) > 1), by="\n"
    ), TEAL
