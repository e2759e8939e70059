"""Back up to a stick, and restore from one."""

from datetime import datetime
from functools import partial
from pathlib import Path

from desktop.play.exhibit import Exhibit
from desktop.staff.backups import Backup, TooLargeError, back_up, find_backups, restore
from desktop.staff.export_screen import Offer, Save, SaveScreen
from desktop.staff.saving import FOLDER_NAME, destinations
from desktop.store.problems import DamagedError, NewerVersionError
from desktop.store.store import Store
from desktop.ui.button import Button
from desktop.ui.job import Job
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow
from desktop.ui.look import CREAM, GOLD, ORANGE, TEAL
from desktop.ui.motion import timer
from desktop.ui.panel import announce, restyle_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, STRONG
from engine.progress import Progress

_EVERYTHING, _SETTINGS_ONLY = tr("Settings and visits"), tr("Settings only")
_LOOK_AGAIN_MS = 1000
_MOST_LISTED = 40


class BackupScreen(SaveScreen):
    returns = True

    def __init__(self, exhibit: Exhibit) -> None:
        def prepare(visits: bool) -> Save:
            return partial(_back_up, exhibit.store, visits)

        offers = [
            Offer(_EVERYTHING, "floppy-disk", partial(prepare, visits=True)),
            Offer(_SETTINGS_ONLY, "sliders", partial(prepare, visits=False)),
        ]
        super().__init__(exhibit, tr("Back up and restore"), offers)
        self._exhibit = exhibit
        self.set_buttons(self.main, [Button(self, tr("Restore"), self._list, "rotate-left")])

    def _list(self) -> None:
        self._exhibit.screens.push(BackupList(self._exhibit))


class BackupList(Screen):
    """Of every drive at once. It notices a stick that is plugged in later."""

    returns = True

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Restore"))
        self._exhibit = exhibit
        self._listed: dict[Backup, Text] | None = None
        self._buttons: list[Button] = []
        self._hint = Label(self, tr("Reading…"))
        self._card = Card(self, self._hint, gap=4)
        self.set_body(Narrow(self, self._card, 1100))
        self._search = Job(self, self._show)
        timer(self, self._look, _LOOK_AGAIN_MS).start()
        self._look()

    def _look(self) -> None:
        if not self._search.running:
            self._search.run(_backups_by_drive)

    def _show(self, found: dict[Backup, Text]) -> None:
        if self._listed is not None and found.keys() == self._listed.keys():
            return
        self._listed = found
        for button in self._buttons:
            button.hide()
            button.deleteLater()
        self._buttons = [self._button(*each) for each in found.items()]
        self._card.add(*self._buttons)
        restyle_all(self._card)
        nothing = tr("Plug in a stick with a backup in its {name} folder.", name=FOLDER_NAME)
        self._hint.set_text(tr("Choose a backup.") if found else nothing)

    def _button(self, backup: Backup, drive: Text) -> Button:
        text = joined(backup.folder.name, joined(drive, _when(backup), by="  ·  "), by="\n")
        button = Button(self, text, partial(self._choose, backup))
        button.radius = 20
        return button

    def _choose(self, backup: Backup) -> None:
        self._exhibit.screens.push(RestoreScreen(self._exhibit, backup))


class RestoreScreen(Screen):
    """Says what will happen, and then what has."""

    returns = True

    def __init__(self, exhibit: Exhibit, backup: Backup) -> None:
        super().__init__(tr("Restore"))
        self._exhibit, self._backup = exhibit, backup
        warning = tr("This replaces the settings, texts and logo here. No visit is removed.")
        self.status = Label(self, warning, lines=3)
        name = Label(self, backup.folder.name, STRONG.sized(38).coloured(GOLD))
        card = Card(self, name, Label(self, _when(backup)), self.status, gap=16)
        self.set_body(Narrow(self, card, 1100))
        self._job = Job[OSError | None](self, self._finish)
        buttons = [Button(self, _SETTINGS_ONLY, partial(self._start, visits=False), "sliders")]
        if backup.has_visits:
            buttons.append(Button(self, _EVERYTHING, partial(self._start, visits=True), "users"))
        card.add(Flow(self, *buttons, cell=480))
        self._choices = buttons

    def is_playing(self) -> bool:
        return self._job.running

    def _start(self, *, visits: bool) -> None:
        self._job.run(partial(_restore, self._exhibit.store, self._backup.folder, visits))
        self._say(tr("Reading…"), CREAM)

    def _finish(self, error: OSError | None) -> None:
        self._exhibit.save()  # so that every screen takes up the new settings
        if error:
            self._say(_explain(error), ORANGE)
            return
        self._say(tr("Restored."), TEAL)
        home = self._exhibit.home_wanted.emit
        self.set_buttons(Button(self, tr("Done"), home, "check", main=True))

    def _say(self, text: Text, colour: str) -> None:
        for button in self._choices:
            button.setEnabled(not self._job.running)
        self.status.set_text(text, BODY.coloured(colour))
        announce(self, text)


def _back_up(store: Store, visits: bool, into: Path, _: Progress) -> Text:
    return tr("Saved as {name}", name=back_up(store, into, datetime.now(), visits=visits).name)


def _backups_by_drive(_: Progress) -> dict[Backup, Text]:
    places = destinations(writable=False)
    return {each: places[each.folder.parent] for each in find_backups(places)[:_MOST_LISTED]}


def _restore(store: Store, folder: Path, visits: bool, _: Progress) -> OSError | None:
    try:
        restore(store, folder, visits=visits)
    except OSError as error:
        return error
    return None


def _when(backup: Backup) -> str:
    return f"{backup.made:%Y-%m-%d %H:%M}"


def _explain(error: OSError) -> Text:
    match error:
        case DamagedError():
            cause = tr("This backup is damaged.")
        case NewerVersionError():
            cause = tr("This backup is from a newer version.")
        case TooLargeError():
            cause = tr("Its logo and language packs are too large.")
        case _:
            return tr("Could not restore: {cause}", cause=error.strerror or str(error))
    return joined(cause, tr("Nothing was changed."), by="\n")
