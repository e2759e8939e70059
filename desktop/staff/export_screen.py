"""Chooses what to export, and where to."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from desktop.play.charts.exports import Export
from desktop.play.exhibit import Exhibit
from desktop.staff.saving import FOLDER_NAME, destinations, save_all
from desktop.store.atomic import Files
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow
from desktop.ui.look import CREAM, ORANGE, TEAL
from desktop.ui.motion import timer
from desktop.ui.pages import reveal
from desktop.ui.panel import announce, restyle_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, STRONG
from engine.progress import Progress

_LOOK_FOR_DRIVES_MS = 1000


type Save = Callable[[Path, Progress], Text]
"""Runs on a worker: writes into that folder, and says what it saved. Raises OSError."""


class Offer(NamedTuple):
    text: Text
    icon: str
    prepare: Callable[[], Save]  # on the UI thread


class SaveScreen(Screen):
    def __init__(self, exhibit: Exhibit, title: Text, offers: Sequence[Offer]) -> None:
        super().__init__(title)
        self._places = destinations()
        self.destination = self._choice(next(iter(self._places)))
        buttons = [
            Button(self, each.text, partial(self._start, each), each.icon) for each in offers
        ]
        self.status = Label(self, lines=2)
        self._card = Card(
            self,
            Label(self, tr("Files go into a folder named {name} in:", name=FOLDER_NAME)),
            self.destination,
            Label(self, tr("What to save:"), STRONG),
            Flow(self, *buttons, cell=480),
            self.status,
            gap=18,
        )
        self.set_body(Narrow(self, self._card, 1100))
        self._done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(self._done)
        self._job = Job[tuple[Text, str]](self, self._finish)
        self._search = Job(self, self._offer)
        timer(self, self._look_for_drives, _LOOK_FOR_DRIVES_MS).start()

    def is_playing(self) -> bool:
        return self._job.running

    def _choice(self, chosen: Path) -> Choice[Path]:
        return Choice(self, self._places, chosen, lambda _: self._say(""))

    def _look_for_drives(self) -> None:
        if not self._search.running:
            self._search.run(lambda _: destinations())

    def _offer(self, places: dict[Path, Text]) -> None:
        """A stick that has just been plugged in is what staff mean."""
        if places.keys() == self._places.keys():
            return
        plugged_in = [place for place in places if place not in self._places]
        chosen = next(p for p in (*plugged_in, self.destination.chosen, *places) if p in places)
        self.destination.hide()
        self.destination.deleteLater()
        self._places = places
        self.destination = self._choice(chosen)
        self._card.insert(1, self.destination)
        restyle_all(self.destination)

    def _start(self, offer: Offer) -> None:
        if not self._job.running:
            self._job.run(partial(_save, offer.prepare(), self.destination.chosen))
            self._done.setEnabled(False)  # leaving would cancel it
            self._say(tr("Saving…"))

    def _finish(self, outcome: tuple[Text, str]) -> None:
        self._done.setEnabled(True)
        self._say(*outcome)
        reveal(self.status)

    def _say(self, text: Text, colour: str = CREAM) -> None:
        self.status.set_text(text, BODY.coloured(colour))
        announce(self, text)


class ExportScreen(SaveScreen):
    def __init__(self, exhibit: Exhibit, exports: Sequence[Export]) -> None:
        offers = [Offer(each.text, each.icon, partial(_prepare, each)) for each in exports]
        super().__init__(exhibit, tr("Export"), offers)


def _prepare(export: Export) -> Save:
    return partial(_write, export.files())


def _write(files: Files, folder: Path, progress: Progress) -> Text:
    saved = save_all(folder, files, progress)
    first = "".join(path.relative_to(folder).parts[0] for path in saved[:1])
    names = f"{first} …" if len(saved) > 1 else first
    return joined(tr("Saved %Ln file(s).", n=len(saved)), names, by="\n")


def _save(save: Save, folder: Path, progress: Progress) -> tuple[Text, str]:
    try:
        return save(folder, progress), TEAL
    except OSError as error:
        return tr("Could not save: {cause}", cause=error.strerror or str(error)), ORANGE
