"""The staff panel's page for the technician."""

from functools import partial

from desktop.staff.backup_screens import BackupScreen
from desktop.staff.health_screen import HealthScreen
from desktop.staff.hours_screen import HoursScreen
from desktop.staff.pages import StaffPage
from desktop.staff.pin import ChoosePin
from desktop.store.pin import PinState
from desktop.system.autostart import AtLogin, at_login, set_start_at_login
from desktop.ui.button import Action, Toggle
from desktop.ui.layout import Flow
from desktop.ui.look import ORANGE
from desktop.ui.panel import Label
from desktop.ui.phrases import tr
from desktop.ui.typeset import SMALL


class KioskPage(StaffPage):
    def fill(self) -> None:
        self.toggle(tr("Always start as a kiosk"), "kiosk", self._set_kiosk)
        self._login = Toggle(self, tr("Start the kiosk at login"), False, self._set_login)
        stranger = tr("At login, another copy or data folder starts.")
        self._stranger = Label(self, stranger, SMALL.coloured(ORANGE))
        self.add(self._login, self._stranger)
        self._show_login()
        self.toggle(tr("Out of order"), "out_of_order")
        doors = [
            self.button(text, partial(self._open, screen), icon)
            for text, screen, icon in (
                (tr("Opening hours"), HoursScreen, "clock"),
                (tr("Health"), HealthScreen, "heart-pulse"),
                (tr("Back up and restore"), BackupScreen, "floppy-disk"),
            )
        ]
        doors.append(self.button(tr("Choose a new PIN"), self._choose_pin, "key"))
        self.add(Flow(self, *doors, cell=1000))
        leave = tr("Leave the kiosk") if self.exhibit.locked else tr("Close the exhibit")
        self.button(leave, self.exhibit.exit_wanted.emit, "right-from-bracket")

    def _open(self, screen: type[HoursScreen | HealthScreen | BackupScreen]) -> None:
        self.exhibit.screens.push(screen(self.exhibit))

    def _choose_pin(self, then: Action | None = None) -> None:
        screens = self.exhibit.screens

        def chosen() -> None:
            if then:
                then()
            screens.pop()

        screens.push(ChoosePin(self.exhibit, chosen, screens.pop))

    def _with_pin(self, on: bool, action: Action) -> None:
        """A kiosk that started without a PIN would ask its first visitor for one."""
        needs_pin = on and self.exhibit.store.pin.state is not PinState.SET
        self._choose_pin(action) if needs_pin else action()

    def _set_kiosk(self, on: bool) -> None:
        self._with_pin(on, lambda: self.exhibit.save(kiosk=on))

    def _set_login(self, on: bool) -> None:
        def change() -> None:
            try:
                if folder := self.exhibit.store.folder:
                    set_start_at_login(on, folder)
            except OSError as error:
                self.complain(tr("The system refused: {cause}", cause=error.strerror or ""))

        self._with_pin(on, change)
        self._show_login()

    def _show_login(self) -> None:
        folder = self.exhibit.store.folder
        installed = at_login(folder) if folder else AtLogin.NOTHING
        self._login.set_on(installed is AtLogin.THIS_KIOSK)
        self._stranger.setVisible(installed is AtLogin.ANOTHER)
