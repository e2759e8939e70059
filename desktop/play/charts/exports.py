"""Files to take away: tables, pictures, printed charts, a transcript. Each name has its date."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import cache, partial
from itertools import batched, chain
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QImage, QImageWriter

from desktop.play.charts.chart import draw_figure
from desktop.play.charts.figure import Cell, Figure
from desktop.play.charts.pdf import pdf
from desktop.play.charts.study import OUTCOMES, Find, Study
from desktop.play.exhibit import Transcript
from desktop.store.atomic import Files
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas, painting
from desktop.ui.look import GROUND, Look
from desktop.ui.phrases import Text, day_name, joined, tr
from desktop.ui.typeset import BODY, TITLE

_CHARTS_A_PAGE = 3
_PICTURE, _PICTURE_SCALE = Box(0, 0, 1600, 900), 1.5
_ROWS_A_CHUNK = 1000
_FORMULA_MARKS = "=", "+", "-", "@", "\t", "\r"


class Export(NamedTuple):
    """`files` is called on the UI thread, and each file's chunks are then read on a worker."""

    text: Text
    icon: str
    files: Callable[[], Files]


def figure_exports(
    stem: str, subject: Text, figures: Sequence[Figure], *, dated: bool = True
) -> list[Export]:
    """Tables, pictures and a PDF. `stem` and `subject` name the set-up."""
    stem = _dated(stem) if dated else stem
    named = {f"{stem}-{figure.name}": figure for figure in figures if figure.series}

    def tables() -> Files:
        return {f"{name}.csv": csv_file(*figure.table()) for name, figure in named.items()}

    def pictures() -> Files:
        return {f"{name}.png": _png(subject, figure) for name, figure in named.items()}

    def printed() -> Files:
        pages = batched(named.values(), _CHARTS_A_PAGE, strict=False)
        return {f"{stem}.pdf": [pdf(subject, [partial(_page, subject, page) for page in pages])]}

    return [
        Export(tr("Tables (CSV)"), "table", tables),
        Export(tr("Charts (PNG)"), "image", pictures),
        Export(tr("Report (PDF)"), "file-pdf", printed),
    ]


def finds_export(stem: str, study: Study, finds: Sequence[Find]) -> Export:
    assert study.seeds
    header = tr("Seed"), tr("Ending"), *study.seeds.find_columns
    rows = [(find.seed, OUTCOMES[find.won], *find.figures) for find in finds]
    name = _dated(f"{stem}-finds.csv")
    return Export(tr("Found games (CSV)"), "table", lambda: {name: csv_file(header, rows)})


def transcript_export(transcript: Transcript) -> Export:
    def files() -> Files:
        lines = [f"{line}\n".encode() for line in transcript.lines()]
        return {_dated(f"{transcript.name}.txt"): lines}

    return Export(tr("Transcript (text)"), "file-lines", files)


def csv_file(header: Sequence[Text], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """As a spreadsheet in the current language expects it: with a decimal comma come semicolons."""
    point = "," if QLocale().decimalPoint() == "," else "."

    def written(cell: Cell) -> str:
        if isinstance(cell, int):
            return str(cell)
        if isinstance(cell, float):
            return f"{cell:.12g}".replace(".", point)
        text = str(cell)
        return f"'{text}" if text.startswith(_FORMULA_MARKS) else text

    yield "\ufeff".encode()
    for batch in batched(chain([header], rows), _ROWS_A_CHUNK, strict=False):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if point == "," else ",")
        remembered = cache(written)  # most of a long list's cells are repeats
        writer.writerows(map(remembered, row) for row in batch)
        yield text.getvalue().encode()


def _dated(name: str) -> str:
    return f"{date.today()}-{name}"


def _png(subject: Text, figure: Figure) -> Iterator[bytes]:
    look = Look(scale=_PICTURE_SCALE)
    size = round(_PICTURE.w * look.scale), round(_PICTURE.h * look.scale)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(look.colour(GROUND))
    with painting(image, look) as canvas:
        chart = _PICTURE.inset(16)
        if subject:
            chart, caption = chart.rows(FILL, 50)
            canvas.text(subject, caption)
        draw_figure(canvas, chart, figure)
    return map(as_png, [image])  # encoded only when the worker asks


def as_png(image: QImage) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())


def _page(subject: Text, figures: Sequence[Figure], canvas: Canvas, box: Box) -> None:
    title, about, body = box.rows(110, 130, FILL, gap=10)
    canvas.text(tr("Games of iCumulus"), title, TITLE.sized(80))
    canvas.text(joined(subject, day_name(date.today()), by=" · "), about, BODY.sized(48))
    for cell, figure in zip(body.grid(1, _CHARTS_A_PAGE, gap=30), figures, strict=False):
        draw_figure(canvas, cell, figure)
