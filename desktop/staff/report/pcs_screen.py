"""Brings other PCs' visits into the report, by way of a stick."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QShowEvent

from desktop.play.charts.exports import Export
from desktop.play.exhibit import Exhibit
from desktop.staff.export_screen import ExportScreen
from desktop.staff.saving import destinations
from desktop.store.atomic import Files
from desktop.store.backup import copy_visits
from desktop.store.file import FILE_NAME
from desktop.store.logs import find_logs
from desktop.store.rows import pc_name
from desktop.store.store import Store
from desktop.ui.button import Button, Toggle
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow
from desktop.ui.motion import timer
from desktop.ui.panel import restyle_all
from desktop.ui.phrases import tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import STRONG

_LOOK_FOR_DRIVES_MS = 1000
_CHUNK_BYTES = 1 << 20


class PcsScreen(Screen):
    returns = True

    def __init__(
        self, exhibit: Exhibit, included: Sequence[Path], chosen: Callable[[list[Path]], object]
    ) -> None:
        super().__init__(tr("PCs"))
        self._exhibit, self._included, self._chosen = exhibit, included, chosen
        self._toggles: dict[Path, Toggle] = {}
        copy = Button(self, tr("Copy this PC’s visits"), self._open_copy, "file-export")
        self._card = Card(
            self,
            Label(self, tr("This PC: {name}", name=pc_name()), STRONG),
            Flow(self, copy, cell=560),
            Label(
                self,
                tr("Plug in a stick with other PCs’ copies to add them. Nothing counts twice."),
            ),
            gap=18,
        )
        self.set_body(Narrow(self, self._card, 1100))
        self.set_buttons(Button(self, tr("Show"), self._show, "check", main=True))
        self._search = Job(self, self._offer)
        timer(self, self._look_for_copies, _LOOK_FOR_DRIVES_MS).start()

    def showEvent(self, event: QShowEvent) -> None:
        self._look_for_copies()

    def _look_for_copies(self) -> None:
        if not self._search.running:
            self._search.run(lambda _: _copies())

    def _offer(self, copies: list[Path]) -> None:
        for gone in self._toggles.keys() - set(copies):
            self._toggles.pop(gone).deleteLater()
        for new in (copy for copy in copies if copy not in self._toggles):
            is_on = new in self._included or not self._included
            self._toggles[new] = Toggle(self, new.name, is_on, lambda _: None)
            self._card.add(self._toggles[new])
            restyle_all(self._toggles[new])

    def _show(self) -> None:
        self._chosen([copy for copy, toggle in self._toggles.items() if toggle.isChecked()])
        self._exhibit.screens.pop()

    def _open_copy(self) -> None:
        copy = Export(tr("This PC’s visits"), "users", partial(_copy, self._exhibit.store))
        self._exhibit.screens.push(ExportScreen(self._exhibit, [copy]))


def _copies() -> list[Path]:
    return [copy for place in destinations(writable=False) for copy in find_logs(place)]


def _copy(store: Store) -> Files:
    def chunks() -> Iterator[bytes]:
        with TemporaryDirectory() as folder:
            copy_visits(store, Path(folder))
            with Path(folder, FILE_NAME).open("rb") as file:
                yield from iter(partial(file.read, _CHUNK_BYTES), b"")

    return {f"visits-{datetime.now():%Y-%m-%d-%H%M%S}-{pc_name()}/{FILE_NAME}": chunks()}
