"""The most remarkable of all games, each a click away from the table."""

from collections.abc import Mapping
from enum import Enum
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.charts.figure_view import Sheet
from desktop.play.charts.study import OUTCOMES, Census, Find
from desktop.play.exhibit import Exhibit
from desktop.play.recorder import Origin
from desktop.store.settings import Featured, Setup
from desktop.ui.button import Button, Choice
from desktop.ui.label import Label
from desktop.ui.layout import Flow, Row
from desktop.ui.phrases import Text, joined, tr

_SHOWN = 4
_ROW_WIDTH = 760


class Finder(Sheet):
    def __init__(
        self,
        parent: QWidget,
        exhibit: Exhibit,
        setup: Setup,
        census: Census,
        orders: Mapping[Enum, Text],
        *,
        staff: bool,
    ) -> None:
        super().__init__(parent)
        self._exhibit, self._setup, self._census = exhibit, setup, census
        self._outcome = Choice[bool | None](self, OUTCOMES, True, self._search)
        self._order = Choice[Enum](self, orders, next(iter(orders)), self._search)
        self._none = Label(self, tr("No seed gives such a game."))
        self._rows: list[tuple[QWidget, list[Button]]] = []
        for index in range(_SHOWN):
            buttons = [Button(self, "", partial(self._replay, index))]
            if staff:
                buttons.append(Button(self, tr("Feature"), partial(self._feature, index), "star"))
            for button in buttons:
                button.radius = 20
            row = Row(self, *buttons, shares=(1, 0), gap=0)
            self._rows.append((row, buttons))
        finds = Flow(self, *(row for row, _ in self._rows), cell=_ROW_WIDTH)
        self.hold(self._outcome, self._order, self._none, finds)
        self._search()

    def finds(self, limit: int) -> list[Find]:
        return self._census.find(self._outcome.chosen, self._order.chosen, limit)

    def _search(self, _: object = None) -> None:
        self._finds = self.finds(_SHOWN)
        self._none.setVisible(not self._finds)
        for index, (row, _) in enumerate(self._rows):
            row.setVisible(index < len(self._finds))
        for find, (_, (replay, *feature)) in zip(self._finds, self._rows, strict=False):
            name = joined(tr("Seed {seed}", seed=str(find.seed)), OUTCOMES[find.won], by="  ·  ")
            replay.relabel(joined(name, find.detail, by="\n"), "play")
            for button in feature:
                button.set_on(self._exhibit.settings.featured == Featured(self._setup, find.seed))

    def _replay(self, index: int) -> None:
        launcher = catalog.launcher(self._setup.kind)
        screen = launcher.replay(self._exhibit, self._setup, self._finds[index].seed)
        screen.returns, screen.origin = True, Origin.REPLAY
        self._exhibit.screens.push(screen)

    def _feature(self, index: int) -> None:
        game = Featured(self._setup, self._finds[index].seed)
        self._exhibit.save(featured=None if game == self._exhibit.settings.featured else game)
        self._search()
