"""`icumulus staff report`. Qt is loaded only to write the files."""

import signal
from argparse import Namespace
from contextlib import closing
from datetime import date
from pathlib import Path

from desktop.store.logs import LogError, Logs, find_logs
from desktop.store.problems import has_set_aside
from desktop.store.store import Store
from desktop.store.tally import Tally, median, tally
from desktop.system.arguments import data_folder
from desktop.system.failure import Failure, complain
from desktop.system.terminal import print_figures


def report(options: Namespace) -> None:
    first, last = options.first, options.last or max(date.today(), options.first or date.min)
    if first and first > last:
        options.refuse(f"--from {first} is after --to {last}")
    others = [log for folder in options.also for log in _logs_in(folder)]
    folder = data_folder(options)
    with closing(Store(folder if folder.exists() else None)) as store:
        store.catch_up()
        try:
            with Logs(store.database, *others) as logs:
                found = tally(logs, first, last, store.settings.opening_date)
            files = _write(store, found, others, options.into) if options.into else []
        except LogError as error:
            raise Failure(str(error)) from None
    if not (folder.exists() or others):
        complain(f"icumulus: there is no data folder at {folder}")
    if has_set_aside(folder):
        complain(f"icumulus: some visits may be missing: {folder} holds damaged-* files")
    print_figures(
        visits=found.visits,
        games=found.games,
        finished=found.finished,
        median_seconds=median(found.games_by_seconds),
        median_visit_seconds=median(found.visits_by_seconds),
        **{"from": str(found.period.first), "to": str(found.period.last)},
        pcs=found.pcs,
        games_by_kind=found.games_by_kind,
        visits_by_language=found.visits_by_language,
        visits_by_access=found.visits_by_access,
        seconds_by_activity=found.seconds_by_activity,
        staff_games=found.left_out.get("staff", 0),
        replays=found.left_out.get("replay", 0),
        unreadable_rows=found.left_out.get("unreadable", 0),
        files=[str(file) for file in files],
    )


def _logs_in(folder: Path) -> list[Path]:
    if logs := find_logs(folder):
        return logs
    raise Failure(f"there are no visits in {folder}")


def _write(store: Store, found: Tally, others: list[Path], into: Path) -> list[Path]:
    from desktop.staff.report.files import Report, report_exports
    from desktop.store.atomic import save_files
    from desktop.ui.translator import Translator
    from desktop.ui.unseen import start_unseen
    from desktop.words.content import default_language
    from desktop.words.languages import load_language

    translator = Translator(start_unseen(), store.folder)
    translator.add_fonts(store.settings)
    language = load_language(default_language(store.settings), store.settings)
    translator.speak(language)
    exports = report_exports(Report(store, found, others, language.code))
    files = {name: content for export in exports for name, content in export.files().items()}
    # Ended as by Ctrl+C, it leaves no part of a report behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return save_files(into.absolute(), files)
