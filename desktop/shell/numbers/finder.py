"""The most remarkable of all games, each a click away from the table."""

from enum import Enum
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.charts.study import OUTCOMES, Census, Find, Study
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Featured, Setup
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button, Choice
from desktop.ui.canvas import Canvas
from desktop.ui.panel import Label, Panel, place_all
from desktop.ui.phrases import joined, tr

_SHOWN = 4


class Finder(Panel):
    def __init__(
        self,
        parent: QWidget,
        exhibit: Exhibit,
        study: Study,
        setup: Setup,
        census: Census,
        staff: bool,
    ) -> None:
        super().__init__(parent)
        self._exhibit, self._setup, self._census = exhibit, setup, census
        self._outcome = Choice[bool | None](self, OUTCOMES, True, self._search)
        self._order = Choice[Enum](self, study.orders, next(iter(study.orders)), self._search)
        self._hint = Label(self)
        self._rows: list[list[Button]] = []
        for index in range(_SHOWN):
            row = [Button(self, "", partial(self._replay, index))]
            if staff:
                row.append(Button(self, tr("Feature"), partial(self._feature, index), "star"))
            for button in row:
                button.radius = 20
            self._rows.append(row)
        self._search()

    def finds(self, limit: int) -> list[Find]:
        return self._census.find(self._outcome.chosen, self._order.chosen, limit)

    def _search(self, _: object = None) -> None:
        self._finds = self.finds(_SHOWN)
        self._hint.set_text(
            tr("Click a game to watch it.") if self._finds else tr("No seed gives such a game.")
        )
        for index, row in enumerate(self._rows):
            for button in row:
                button.setVisible(index < len(self._finds))
        for find, (replay, *feature) in zip(self._finds, self._rows, strict=False):
            name = joined(tr("Seed {seed}", seed=str(find.seed)), OUTCOMES[find.won], by="  ·  ")
            replay.relabel(joined(name, find.detail, by="\n"), "play")
            for button in feature:
                button.set_on(self._exhibit.settings.featured == Featured(self._setup, find.seed))

    def _replay(self, index: int) -> None:
        launcher = catalog.launcher(self._setup.kind)
        screen = launcher.replay(self._exhibit, self._setup, self._finds[index].seed)
        screen.returns = True
        self._exhibit.screens.push(screen)

    def _feature(self, index: int) -> None:
        game = Featured(self._setup, self._finds[index].seed)
        self._exhibit.save(featured=None if game == self._exhibit.settings.featured else game)
        self._search()

    def arrange(self, box: Box) -> None:
        outcome, order, hint, finds = (
            box.inset(16, 12).centred(1300, 900).rows(84, 100, 48, FILL, gap=2)
        )
        place_all((self._outcome, self._order, self._hint), (outcome, order, hint))
        for row, cell in zip(self._rows, finds.grid(1, _SHOWN), strict=True):
            place_all(row, cell.columns(FILL, 250) if len(row) > 1 else [cell])

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=28)
