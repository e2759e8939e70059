"""Printable pages."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter

from desktop.play.charts.paper import Paper
from desktop.ui.box import Box
from desktop.ui.canvas import Drawing, painting
from desktop.ui.phrases import Text

PAGE = Box(0, 0, 1860, 2730)
"""A4 within its margins, in tenths of a millimetre."""

_MARGIN_MILLIMETRES = 12


def pdf(title: Text, pages: Sequence[Drawing]) -> bytes:
    """Each page draws in `PAGE`, dark on white. Call it on the UI thread."""
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(str(title))
    writer.setPageSize(QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF() + _MARGIN_MILLIMETRES, QPageLayout.Unit.Millimeter)
    with painting(writer, Paper(scale=writer.width() / PAGE.w)) as canvas:
        for number, draw in enumerate(pages):
            if number:
                writer.newPage()
            draw(canvas, PAGE)
    # Qt 6.8 leaves the first dictionary open. The mend is as long, so that offsets hold.
    return bytes(file.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n")
