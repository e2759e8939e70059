from unittest.mock import patch

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage

from desktop.play.charts.chart import chart_height, draw_figure, split
from desktop.play.charts.figure import Figure, Mark, Series, Shape
from desktop.play.charts.paper import Paper
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas, line_boxes, painting
from desktop.ui.look import GOLD, TEAL, Look

BOX = Box(0, 0, 1200, 900)


def figure(places, *series, **more):
    return Figure("test", "Title", "Sentence.", "Across", "Up", places, series, **more)


SAMPLED = figure(["Foal", "Oracle"], Series("Won", [0.5, 0.25], samples=[12, 3400]))
COUNTS = figure(range(1, 11), Series("Games", range(10)), shares=False)
MAP = figure(
    range(3),
    *(Series(f"Row {row}", [0, 1, 1], Shape.MAP, labels=["", "2", "3"]) for row in range(20)),
    key=[Mark("Keep", TEAL, "check"), Mark("Throw", GOLD)],
    rows=range(20),
)
RANKED = figure(list("abcdefgh"), *(Series(name, range(8)) for name in "xy"), shares=False)


@pytest.fixture
def lettering(qapp):
    """Where each text of a figure is written."""

    def of(figure):
        places = {}

        def write(_, text, box, style):
            places[text.text] = next(line_boxes(text, box, style))

        image = QImage(1, 1, QImage.Format.Format_RGB32)
        with patch.object(Canvas, "write", write), painting(image, Look()) as canvas:
            draw_figure(canvas, BOX, figure)
        return places

    return of


@pytest.fixture
def arabic(qapp):
    locale, direction = QLocale(), qapp.layoutDirection()
    QLocale.setDefault(QLocale("ar_EG"))
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    yield
    QLocale.setDefault(locale)
    qapp.setLayoutDirection(direction)


def test_each_bar_carries_its_sample_size(lettering):
    places = lettering(SAMPLED)
    assert places["Foal"].cy == pytest.approx(places["50% (n = 12)"].cy)
    assert places["Foal"].x < places["50% (n = 12)"].x
    header, rows = SAMPLED.table()
    assert list(map(str, header)) == ["Across", "Won", "Won: sample size"]
    assert rows == [["Foal", 0.5, 12], ["Oracle", 0.25, 3400]]


def test_named_bars_mirror_and_scales_do_not(lettering, arabic):
    named, scale = lettering(SAMPLED), lettering(COUNTS)
    assert named["Foal"].x > BOX.cx
    assert scale["١"].x < scale["٩"].x
    assert not any(symbol in "0123456789" for text in (*named, *scale) for symbol in text)


def test_a_maps_table_names_its_cells(qapp):
    _, rows = MAP.table()
    assert [str(row[1]) for row in rows] == ["Keep", "Throw: 2", "Throw: 3"]


@pytest.mark.parametrize("whole", [MAP, RANKED], ids=["map", "bars"])
def test_a_tall_chart_is_split_and_loses_nothing(qapp, whole):
    look, page = Look(text_scale=2), Box(0, 0, 1400, 600)
    parts = split(whole, look, page)
    assert len(parts) > 1
    assert all(chart_height(part, look, page.w) <= page.h for part in parts)
    values = [value for part in parts for series in part.series for value in series.values]
    assert sorted(values) == sorted(value for series in whole.series for value in series.values)


@pytest.mark.parametrize("values", [[], [0, 0], [-0.004, 0.002]], ids=str)
def test_nothing_and_less_can_be_plotted(lettering, values):
    assert "Across" in lettering(figure(range(2), Series("Gap", values)))


def test_on_paper_a_chart_is_dark_on_white(qapp):
    image = QImage(120, 90, QImage.Format.Format_RGB32)
    image.fill(0)
    with painting(image, Paper(scale=0.1)) as canvas:
        draw_figure(canvas, BOX, COUNTS)
    assert image.pixelColor(30, 40).name() == "#ffffff"
    assert image.pixelColor(111, 40).lightness() < 100
