"""The staff panel's pages. Every change is saved at once."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop.games.catalog import KINDS, card, games_on
from desktop.play.exhibit import Exhibit
from desktop.ui.button import Action, Button, Toggle
from desktop.ui.label import Label
from desktop.ui.layout import Column, Flow, Row
from desktop.ui.phrases import Text, percent, tr
from desktop.ui.stepper import Stepper
from desktop.ui.typeset import BODY, LEFT


class StaffPage(Column):
    """A column of controls."""

    def __init__(
        self, parent: QWidget, exhibit: Exhibit, complain: Callable[[Text], object]
    ) -> None:
        super().__init__(parent, gap=4)
        self.exhibit, self.complain = exhibit, complain
        self.fill()

    def fill(self) -> None:
        """Hook: adds the controls."""
        raise NotImplementedError

    def toggle(
        self, text: Text, field: str, change: Callable[[bool], object] | None = None
    ) -> None:
        """Shows the setting as it is afterwards, since `change` may decline."""

        def changed(on: bool) -> None:
            change(on) if change else self.exhibit.save(**{field: on})
            toggle.set_on(getattr(self.exhibit.settings, field))

        toggle = Toggle(self, text, getattr(self.exhibit.settings, field), changed)
        self.add(toggle)

    def button(self, text: Text, action: Action, icon: str) -> Button:
        button = Button(self, text, action, icon)
        button.radius = 20
        self.add(button)
        return button

    def stepper[T](
        self, name: Text, field: str, values: Sequence[T], describe: Callable[[T], Text]
    ) -> None:
        def changed(index: int) -> None:
            self.exhibit.save(**{field: values[index]})
            self.exhibit.sounds.play("tile")

        value = getattr(self.exhibit.settings, field)
        label, places = Label(self, name, BODY.aligned(LEFT)), range(len(values))
        start = values.index(value) if value in values else 0
        stepper = Stepper(self, name, places, start, changed, lambda at: describe(values[at]))
        self.add(Row(self, label, stepper, shares=(2, 3)))


class GamesPage(StaffPage):
    def fill(self) -> None:
        on = games_on(self.exhibit.settings)
        self._games = {
            kind: Toggle(self, card(kind).title, kind in on, partial(self._offer, kind))
            for kind in KINDS
        }
        self.add(Flow(self, *self._games.values(), cell=1000))
        self.toggle(tr("The numbers, for visitors"), "numbers_on")
        self._unfeature = self.button(tr("Remove the featured game"), self._remove_featured, "star")
        self._unfeature.setEnabled(self.exhibit.settings.featured is not None)

    def _offer(self, kind: str, on: bool) -> None:
        if on or games_on(self.exhibit.settings) != [kind]:
            off = (kind for kind, toggle in self._games.items() if not toggle.isChecked())
            self.exhibit.save(games_off=tuple(off))
        else:
            self._games[kind].set_on(True)
            self.complain(tr("At least one game must stay on."))

    def _remove_featured(self) -> None:
        self.exhibit.save(featured=None)
        self._unfeature.setEnabled(False)


class ExhibitPage(StaffPage):
    def fill(self) -> None:
        def seconds(count: int) -> Text:
            return tr("%Ln second(s)", n=count)

        screens = ["", *(screen.name() for screen in QGuiApplication.screens())]
        self.stepper(
            tr("Idle time"), "idle_seconds", (30, 45, 60, 90, 120, 180, 300, 600, 1800), seconds
        )
        self.stepper(tr("Countdown"), "countdown_seconds", (10, 20, 30, 45, 60), seconds)
        self.stepper(tr("Volume"), "volume", range(0, 101, 10), lambda level: percent(level / 100))
        self.stepper(tr("Screen"), "screen", screens, lambda name: name or tr("Main screen"))
        names = {language.code: language.name for language in self.exhibit.languages_on_offer()}
        self.stepper(tr("Default language"), "language", list(names), names.__getitem__)
