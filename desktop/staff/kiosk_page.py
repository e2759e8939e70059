"""The staff panel's page for the technician."""

from datetime import date

from desktop.staff.hours_screen import HoursScreen
from desktop.staff.pages import StaffPage
from desktop.staff.pin import ChoosePin
from desktop.store.pin import PinState
from desktop.system.autostart import AtLogin, at_login, set_start_at_login
from desktop.system.health import Health
from desktop.ui.button import Action, Toggle
from desktop.ui.label import Label
from desktop.ui.layout import Flow
from desktop.ui.look import ORANGE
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
        exhibit = self.exhibit
        leave = tr("Leave the kiosk") if exhibit.locked else tr("Close the exhibit")
        controls = (
            Toggle(self, tr("Out of order"), exhibit.settings.out_of_order, self._set_out_of_order),
            self.button(tr("Opening hours"), self._open_hours, "clock"),
            self.button(tr("Health"), self._open_health, "heart-pulse"),
            self.button(tr("Back up and restore"), self._open_backups, "floppy-disk"),
            self.button(tr("Choose a new PIN"), self._choose_pin, "key"),
            self.button(leave, exhibit.exit_wanted.emit, "right-from-bracket"),
        )
        self.add(Flow(self, *controls, cell=1000))

    def _set_out_of_order(self, on: bool) -> None:
        self.exhibit.save(out_of_order=on)

    def _open_hours(self) -> None:
        self.exhibit.screens.push(HoursScreen(self.exhibit))

    def _open_health(self) -> None:
        from desktop.staff.health_screen import HealthScreen

        health = Health(self.exhibit.store.folder, date.today())
        self.exhibit.screens.push(HealthScreen(self.exhibit, health))

    def _open_backups(self) -> None:
        from desktop.staff.backup_screens import BackupScreen

        self.exhibit.screens.push(BackupScreen(self.exhibit))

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
