"""Files to take away: tables, pictures, a report, a transcript."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import batched, chain
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPdfWriter

from desktop.play.charts.chart import draw_figure
from desktop.play.charts.figure import Figure
from desktop.play.charts.study import OUTCOMES, Find, Study
from desktop.play.exhibit import Transcript
from desktop.store.visit import sides_to_text
from desktop.store.visits import Visits
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import painting
from desktop.ui.look import GROUND, INK, Look
from desktop.ui.phrases import Text, tr
from desktop.ui.typeset import BODY, TITLE

type Files = dict[str, Iterable[bytes]]
type Cell = Text | int | float


class Export(NamedTuple):
    """`files` is called on the UI thread, and each file's chunks are then read on a worker."""

    text: Text
    icon: str
    files: Callable[[], Files]


def figure_exports(stem: str, subject: Text, figures: Sequence[Figure]) -> list[Export]:
    figures = [figure for figure in figures if figure.series]
    return [
        Export(
            tr("Tables (CSV)"),
            "table",
            lambda: {f"{stem}-{f.name}.csv": _table(f) for f in figures},
        ),
        Export(
            tr("Charts (PNG)"), "image", lambda: {f"{stem}-{f.name}.png": _png(f) for f in figures}
        ),
        Export(tr("Report (PDF)"), "file-pdf", lambda: {f"{stem}.pdf": [_pdf(subject, figures)]}),
    ]


def finds_export(stem: str, study: Study, finds: Sequence[Find]) -> Export:
    header = tr("Seed"), tr("Ending"), *study.find_columns
    rows = [(find.seed, OUTCOMES[find.won], *find.figures) for find in finds]
    return Export(
        tr("Found games (CSV)"), "table", lambda: {f"{stem}-finds.csv": _csv(header, rows)}
    )


def log_export(visits: Visits) -> Export:
    header = "started", "game", "seed", "dice", "size", "finished", "won", "steps", "seconds"

    def rows() -> Iterator[Sequence[Cell]]:
        for v in visits.rows():
            game = f"{v.started:%Y-%m-%d %H:%M:%S}", v.kind, v.seed, sides_to_text(v.sides), v.size
            yield (
                *game,
                int(v.finished),
                int(v.won) if v.finished else "",
                v.steps,
                round(v.seconds, 1),
            )

    return Export(tr("Every game (CSV)"), "table", lambda: {"visits.csv": _csv(header, rows())})


def transcript_export(transcript: Transcript) -> Export:
    def files() -> Files:
        return {f"{transcript.name}.txt": [f"{line}\n".encode() for line in transcript.lines()]}

    return Export(tr("Transcript (text)"), "file-lines", files)


def _table(figure: Figure) -> Iterator[bytes]:
    rows = (
        (place, *(series.values[at] if at < len(series.values) else 0 for series in figure.series))
        for at, place in enumerate(figure.places)
    )
    return _csv((figure.across, *(series.name for series in figure.series)), rows)


def _csv(header: Sequence[Text], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """As a spreadsheet in the current language expects it: with a decimal comma come semicolons."""
    point = QLocale().decimalPoint()
    yield "\ufeff".encode()
    for batch in batched(chain([header], rows), 1000, strict=False):
        text = io.StringIO()
        csv.writer(text, delimiter=";" if point == "," else ",").writerows(
            [
                f"{cell:.12g}".replace(".", point) if isinstance(cell, float) else cell
                for cell in row
            ]
            for row in batch
        )
        yield text.getvalue().encode()


def _png(figure: Figure) -> Iterator[bytes]:
    look = Look(scale=1.5)
    image = QImage(2400, 1350, QImage.Format.Format_RGB32)
    image.fill(look.colour(GROUND))
    with painting(image, look) as canvas:
        draw_figure(canvas, Box(0, 0, 1600, 900).inset(16), figure)
    return _encoded(image)


def _encoded(image: QImage) -> Iterator[bytes]:
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    yield bytes(file.data().data())


def _pdf(subject: Text, figures: Sequence[Figure]) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(str(subject))
    writer.setPageSize(QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
    width = 2100
    page = Box(0, 0, width, width * writer.height() / writer.width())
    with painting(writer, Look(scale=writer.width() / width)) as canvas:
        title, about, body = page.rows(130, 110, FILL, gap=10)
        canvas.text(tr("Games of iCumulus"), title, TITLE.sized(90).coloured(INK))
        canvas.text(subject, about, BODY.sized(56).coloured(INK))
        cells = body.flow(max(3, len(figures)), 1 + (len(figures) > 4), gap=30)
        for cell, figure in zip(cells, figures, strict=False):
            draw_figure(canvas, cell, figure)
    # Qt 6.8 leaves the first dictionary open. The mend is as long, so that offsets hold.
    return bytes(file.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n")
