"""How the kiosk has fared for 30 days, with its log to take away."""

import platform
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from desktop import __version__
from desktop.play.charts.exports import Export, csv_file
from desktop.play.charts.figure import Cell, Figure, Series
from desktop.play.charts.figure_view import FigureView
from desktop.play.exhibit import Exhibit
from desktop.store.atomic import Files
from desktop.store.rows import pc_name
from desktop.system.health import Health, Mishap
from desktop.system.logs import read_log
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow
from desktop.ui.look import CREAM, ORANGE, TEAL
from desktop.ui.pages import reveal
from desktop.ui.phrases import Text, joined, number, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import SMALL, STRONG

_HOURS = tr("Hours running")
_MISHAPS = {
    Mishap.CRASH: tr("Crashes"),
    Mishap.HANG: tr("Hangs"),
    Mishap.UNCLEAN_STOP: tr("Unclean stops"),
    Mishap.FAULT: tr("Errors"),
}


class HealthScreen(Screen):
    returns = True

    def __init__(self, exhibit: Exhibit, health: Health) -> None:
        super().__init__(tr("Health: the last 30 days"))
        self._exhibit, self._health = exhibit, health
        counts = {tr("Restarts"): health.count(Mishap.CRASH, Mishap.HANG)}
        counts |= {name: health.count(kind) for kind, name in _MISHAPS.items()}
        totals = [
            self._total(name, number(count), ORANGE if count else TEAL)
            for name, count in counts.items()
        ]
        hours = self._total(_HOURS, number(health.up_seconds / 3600, 1), CREAM)
        self.view = FigureView(self)
        self.set_body(Flow(self, hours, *totals, cell=400, gap=10), self.view)
        self._uptime, self._trouble = _figures(health)
        self._other = Button(self, "", self._show_other, "chart-simple")
        export = Button(self, tr("Export"), self._export, "file-export")
        done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, [self._other], [export])
        self._show(self._trouble if health.count(*Mishap) else self._uptime)

    def _total(self, name: Text, value: Text, colour: str) -> Card:
        figure = Label(self, value, STRONG.sized(52).coloured(colour))
        card = Card(self, figure, Label(self, name, SMALL), gap=0)
        card.margin = 14, 8
        return card

    def _show(self, figure: Figure) -> None:
        self.view.present(figure)
        self._hidden = self._uptime if figure is self._trouble else self._trouble
        self._other.relabel(self._hidden.title, self._other.symbol)

    def _show_other(self) -> None:
        self._show(self._hidden)
        reveal(self.view)

    def _export(self) -> None:
        self._exhibit.export_wanted.emit([Export(tr("Log and health"), "file-lines", self._files)])

    def _files(self) -> Files:
        rows: list[tuple[Cell, ...]] = [
            (str(when), round(day.up_seconds / 3600, 2), *map(day.count, _MISHAPS))
            for when, day in self._health.days.items()
        ]
        stem = f"{date.today()}-{pc_name()}"
        return {
            f"{stem}-log.txt": _log(self._exhibit.store.folder),
            f"{stem}-health.csv": csv_file([tr("Date"), _HOURS, *_MISHAPS.values()], rows),
        }


def _log(folder: Path | None) -> Iterator[bytes]:
    system = platform.system(), platform.release(), platform.machine()
    yield f"icumulus {__version__} on {pc_name()} ({' '.join(system)})\n".encode()
    if folder:
        yield from read_log(folder)


def _figures(health: Health) -> tuple[Figure, Figure]:
    dates, days = list(health.days), health.days.values()
    period = joined(str(dates[0]), str(dates[-1]), by=" – ")
    places = [when.day for when in dates]
    hours = [Series(_HOURS, [round(day.up_seconds / 3600, 1) for day in days])]
    counts = [Series(name, [day.count(kind) for day in days]) for kind, name in _MISHAPS.items()]
    only_kiosk = tr("Only the kiosk is counted, open or closed.")
    unclean = tr("An unclean stop is most often a power cut.")
    return (
        Figure("uptime", _HOURS, only_kiosk, period, "", places, hours, shares=False),
        Figure("trouble", tr("Trouble"), unclean, period, "", places, counts, shares=False),
    )
