"""Lets staff pick a file from a stick. A file dialog would lead out of the kiosk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from desktop.play.exhibit import Exhibit
from desktop.staff.saving import destinations
from desktop.ui import phrases
from desktop.ui.button import Button, Choice
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.layout import Card, Narrow
from desktop.ui.look import CREAM, ORANGE
from desktop.ui.panel import announce, restyle_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY
from desktop.words.faults import BadFile, Sentence
from engine.progress import Progress

_DEEPEST = 3  # folders below the top of a drive
_MOST_ENTRIES = 20_000  # looked at, so that a full disk takes no longer than a stick
_MOST_FILES = 40
_PASSED_OVER = ".", "~$", "$", "System Volume Information"  # hidden, lock and system files


def explain(error: BadFile) -> Text:
    """In the language on the screen."""
    return joined(_translated(error.place), _translated(error.cause), by=": ")


class PickFile[T](Screen):
    def __init__(
        self,
        exhibit: Exhibit,
        title: Text,
        hint: Text,
        suffixes: Sequence[str],
        read: Callable[[Path], T],
        take: Callable[[T], object],
    ) -> None:
        """`read` runs on a worker, and `take` gets its result. Either may raise BadFile."""
        super().__init__(title)
        self._exhibit, self._hint, self._suffixes = exhibit, hint, tuple(suffixes)
        self._read, self._take = read, take
        self._search = Job[list[Path]](self, self._list)
        self._reading = Job[T | BadFile](self, self._finish)
        self._files: list[Button] = []
        places = {folder.parent: name for folder, name in destinations(writable=False).items()}
        self._place = Choice(self, places, next(iter(places)), self._look_in)
        self.status = Label(self)
        self._card = Card(self, self.status, gap=4)
        self.set_body(self._place, Narrow(self, self._card, 1200))
        afresh = partial(PickFile, exhibit, title, hint, suffixes, read, take)
        again = Button(self, tr("Look again"), lambda: exhibit.screens.replace(afresh()), "rotate")
        self.set_buttons(
            None, [Button(self, tr("Back"), exhibit.screens.pop, "arrow-left")], [again]
        )
        self._look_in(self._place.chosen)

    def _look_in(self, root: Path) -> None:
        self._reading.cancel()
        while self._files:
            (button := self._files.pop()).hide()
            button.deleteLater()
        self._say(tr("Reading…"))
        self._search.run(lambda _: find_files(root, self._suffixes))

    def _list(self, files: list[Path]) -> None:
        for file in files:
            name = file.relative_to(self._place.chosen).as_posix()
            button = Button(self, name, partial(self._open, file), "file-lines")
            button.radius = 20
            self._files.append(button)
        self._card.add(*self._files)
        restyle_all(self._card)
        nothing = tr("None was found here. Plug in the stick, and look again.")
        self._say(joined(self._hint, "" if files else nothing, by="\n"))

    def _open(self, file: Path) -> None:
        def work(_: Progress) -> T | BadFile:
            try:
                return read(file)
            except BadFile as error:
                return error

        read = self._read
        self._say(tr("Reading…"))
        self._reading.run(work)

    def _finish(self, outcome: T | BadFile) -> None:
        self._say(self._hint)
        try:
            if isinstance(outcome, BadFile):
                raise outcome
            self._take(outcome)
        except BadFile as error:
            self._say(joined(explain(error), tr("Nothing was changed."), by="\n"), ORANGE)

    def _say(self, text: Text, colour: str = CREAM) -> None:
        self.status.set_text(text, BODY.coloured(colour))
        if self.pages.spans:
            self.pages.turn_to(0)
        announce(self, text)


def find_files(root: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """The newest first. Folders near the top are searched before deeper ones."""
    changed: dict[Path, float] = {}
    folders, budget = [root], _MOST_ENTRIES
    for folder in folders:  # grows on the way
        with suppress(OSError):
            for entry in islice(folder.iterdir(), budget):
                budget -= 1
                if entry.name.startswith(_PASSED_OVER) or entry.info.is_symlink():
                    continue
                if entry.info.is_dir() and len(entry.relative_to(root).parts) <= _DEEPEST:
                    folders.append(entry)
                elif entry.info.is_file() and entry.name.lower().endswith(suffixes):
                    changed[entry] = entry.stat().st_mtime
    return sorted(changed, key=lambda file: (-changed[file], file))[:_MOST_FILES]


def _translated(text: Sentence | str) -> Text:
    return text if isinstance(text, str) else phrases.tr(text.source, -1, **text.values)
