"""The report as files to take away."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from desktop.play.charts.exports import Export, csv_file, figure_exports
from desktop.play.charts.figure import Cell
from desktop.staff.report import names
from desktop.staff.report.figures import Figures, figures
from desktop.staff.report.pages import report_pdf
from desktop.store.logs import Logs
from desktop.store.rows import Game, Row, Visit
from desktop.store.settings import Setup
from desktop.store.store import Store
from desktop.store.tally import Tally
from desktop.ui.phrases import tr
from desktop.words.content import Content

_GAME_COLUMNS = (
    *("started", "game", "seed", "dice", "size", "finished", "won", "steps", "seconds"),
    *("set-up", "origin", "score", "hinted", "variant", "pc", "visit"),
)
_VISIT_COLUMNS = "started", "seconds", "language", "access", "pc", "visit"
_YES = "no", "yes"


class Report(NamedTuple):
    store: Store
    tally: Tally
    others: Sequence[Path]  # the other PCs' folders that are in the tally
    language: str


def report_exports(report: Report, charts: Figures | None = None) -> list[Export]:
    store, tally = report.store, report.tally
    drawn, stem = charts or figures(tally), f"visits-{tally.period.label}"
    content = Content(store.settings, store.folder, report.language)
    tables, pictures, whole = figure_exports(stem, "", drawn, dated=False)
    return [
        whole._replace(files=lambda: {f"{stem}.pdf": [report_pdf(content, tally, drawn)]}),
        tables,
        pictures,
        Export(
            tr("Every visit (CSV)"), "users", lambda: {f"{stem}-every-visit.csv": _visits(report)}
        ),
        Export(tr("Every game (CSV)"), "dice", lambda: {f"{stem}-every-game.csv": _games(report)}),
    ]


def _games(report: Report) -> Iterator[bytes]:
    @cache
    def setup_name(kind: str, dice: str, size: int) -> str:
        setup = Setup.stored(kind, dice, size)
        return str(names.setup_name(setup)) if setup else ""

    def cells(game: Game) -> Sequence[Cell]:
        return (
            _moment(game),
            game.kind,
            game.seed,
            game.sides,
            game.size,
            _YES[game.finished],
            _YES[game.won] if game.finished else "",
            game.steps,
            round(game.seconds, 1) if game.timed else "",
            setup_name(game.kind, game.sides, game.size),
            game.origin,
            "" if game.score is None else game.score,
            _YES[game.hinted],
            game.variant,
            game.pc,
            _visit_id(game.stay),
        )

    return csv_file(_GAME_COLUMNS, _rows(report, Game, cells))


def _visits(report: Report) -> Iterator[bytes]:
    activities = sorted(report.tally.visits_by_activity)
    language_name = cache(names.language_name)

    @cache
    def access_names(choices: tuple[str, ...]) -> str:
        return ", ".join(str(names.access_name(choice)) for choice in choices)

    def cells(visit: Visit) -> Sequence[Cell]:
        return (
            _moment(visit),
            visit.seconds,
            language_name(visit.language),
            access_names(visit.access),
            visit.pc,
            _visit_id(visit.id),
            *[visit.activities.get(activity, 0) for activity in activities],
        )

    header = *_VISIT_COLUMNS, *(f"seconds in {activity}" for activity in activities)
    return csv_file(header, _rows(report, Visit, cells))


def _rows[R: Row](
    report: Report, kind: type[R], cells: Callable[[R], Sequence[Cell]]
) -> Iterator[Sequence[Cell]]:
    """A row that proves unreadable only now is marked, so that the file is never silently short."""
    first, last = report.tally.period
    with Logs(report.store.database, *report.others) as logs:
        opening = report.store.settings.opening_date or date.min
        yield from map(cells, logs.rows(kind, max(first, opening), last))
        yield from [["unreadable"]] * logs.unreadable


def _moment(row: Row) -> str:
    """Local time, in the form of ISO 8601 that spreadsheets take for a date."""
    return row.started.replace(tzinfo=None).isoformat(" ", "seconds")


def _visit_id(id: int | None) -> str:
    """With a letter, or a spreadsheet would round it to 15 digits."""
    return f"v{id}" if id else ""
