import numpy as np
import pytest
from PySide6.QtGui import QImage

from desktop.ui.assets import drawing
from desktop.ui.box import Box
from desktop.ui.canvas import painting
from desktop.ui.look import Look
from resources import FOLDER

FIGURES = [
    file.stem for kind in ("hero", "monster", "prize") for file in FOLDER.glob(f"art/{kind}-*.svg")
]
BOX = Box(-200, -250, 400, 500)


def turned(draw):
    image = QImage(700, 700, QImage.Format.Format_RGB32)
    image.fill("grey")
    with painting(image, Look()) as canvas, canvas.at(350, 350, turn=20):
        draw(canvas)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("name", sorted(FIGURES))
def test_a_turned_figure_loses_only_its_empty_margin(qapp, name):
    def render(canvas, box):
        drawing(name).render(canvas.painter, box.rect)

    whole = turned(lambda canvas: canvas.cached(name, BOX, render))
    trimmed = turned(lambda canvas: canvas.art(name, BOX))
    assert np.abs(trimmed - whole).max() < 16
