"""Looks at what a window really paints, and lists what a visitor could not read or use."""

from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QWidget

from desktop.kiosk.overlays import Overlay
from desktop.play.charts.spoken import SpokenChart
from desktop.shell.workshop.dial import Dial
from desktop.ui.button import Button, Key
from desktop.ui.canvas import Canvas, line_boxes
from desktop.ui.look import CREAM
from desktop.ui.pages import Pages, reveal
from desktop.ui.panel import descendants, is_in_view
from desktop.ui.typeset import SMALL
from scripts.benchmarks.flashes import LUMINANCE, linear_colours

CONTRAST = {False: 4.5, True: 7}  # by high contrast
NON_TEXT_CONTRAST = 3


class Line(NamedTuple):
    text: str
    ink: QRectF
    widget: QWidget
    colour: QColor
    faded: bool


def faults(robot, contrast=False):
    """On every page of the screen."""
    robot.wait(lambda: not robot.window.screens.is_fading)
    found = _page_faults(robot, contrast)
    for pages in robot.visible(Pages):
        for page in range(len(pages.spans) - 1, 0, -1):
            pages.turn_to(page)
            found += _page_faults(robot, contrast)
            pages.turn_to(0)
    return found


def _page_faults(robot, contrast):
    window = robot.window
    lines, icons, found = [], [], []

    def write(canvas, text, box, style):
        name = text.text[:50]
        if not name.strip():
            return
        if style.grows and text.size < SMALL.size_in(canvas.look):
            found.append(f"only {text.size} high: {name!r}")
        if style.grows and (text.width > box.w + 3 or text.height > box.h + 3):
            found.append(f"overflows: {name!r}")
        if any(0 in run.glyphIndexes() for run in text.layout.glyphRuns()):
            found.append(f"no glyph in {name!r}")
        if isinstance(widget := canvas.painter.device(), QWidget):
            lines.extend(_lines(canvas, widget, text, box, style))

    def icon(canvas, name, box, colour=CREAM):
        painter = canvas.painter
        cut = painter.hasClipping() and not painter.clipBoundingRect().contains(box.rect)
        if isinstance(widget := painter.device(), Button) and not cut:
            ink = canvas.painter.worldTransform().mapRect(box.centred(box.h / 2, box.h / 2).rect)
            ink.translate(_frame(widget).topLeft())
            faded = canvas.painter.opacity() < 1
            icons.append(Line(f"icon {name}", ink, widget, canvas.look.colour(colour), faded))

    with patch.multiple(Canvas, write=write, icon=icon, cached=_afresh, art=_without_hand):
        backgrounds = window.grab().toImage()
    if overlays := robot.visible(Overlay):
        lines = [line for line in lines if any(o.isAncestorOf(line.widget) for o in overlays)]
    controls = [] if overlays else [c for c in _controls(robot) if _on_page(c, _frame(c))]
    lines = [line for line in lines if _on_page(line.widget, line.ink.toRect())]
    found += _text_faults(lines, controls)
    found += _control_faults(controls, window)
    if contrast:
        found += _contrast_faults(lines, backgrounds, CONTRAST[window.look.high_contrast])
        icons = [each for each in icons if each.widget in controls]
        found += _contrast_faults(icons, backgrounds, NON_TEXT_CONTRAST)
    return found


_cached, _art = Canvas.cached, Canvas.art


def _afresh(canvas, key, box, draw, **options):
    """A picture made now would lack its text, so it must not be kept under its own name."""
    _cached(canvas, f"audited {key}", box, draw, **options)


def _without_hand(canvas, name, box):
    if name != "hand":  # it passes over things, and is no text's background
        _art(canvas, name, box)


def _lines(canvas, widget, text, box, style):
    offset = widget.mapTo(widget.window(), QPoint())
    for line in line_boxes(text, box, style):
        ink = QRectF(line.x, line.y + text.size * 0.24, line.w, text.size * 0.72)
        ink = canvas.painter.worldTransform().mapRect(ink).translated(offset)
        if line.w > text.size / 4:
            colour = canvas.look.colour(style.colour)
            yield Line(text.text[:50], ink, widget, colour, canvas.painter.opacity() < 1)


def _controls(robot):
    kinds = QAbstractButton, QLineEdit, QAbstractItemView, Dial
    return [widget for kind in kinds for widget in robot.visible(kind)]


def _frame(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _unclipped(widget):
    parent = widget.parentWidget()
    return _frame(widget) & _unclipped(parent) if parent else _frame(widget)


def _on_page(widget, rect):
    """False for what waits, whole, on another page."""
    while parent := widget.parentWidget():
        paged = isinstance(parent, Pages) and len(parent.spans) > 1
        if paged and not _frame(widget).adjusted(0, 2, 0, -2).intersects(rect):
            return False
        widget = parent
    return True


def _text_faults(lines, controls):
    frames = [(control, QRectF(_frame(control))) for control in controls]
    for line in lines:
        if not QRectF(_unclipped(line.widget)).adjusted(-1, -1, 1, 1).contains(line.ink):
            yield f"clipped: {line.text!r}"
        for control, frame in frames:
            if frame.intersects(line.ink) and not control.isAncestorOf(line.widget):
                yield f"{line.text!r} runs into {control.accessibleName()!r}"
    for a, b in combinations(lines, 2):
        if a.ink.intersects(b.ink):
            yield f"{a.text!r} overlaps {b.text!r}"


def stale_pixels(robot):
    """How many pixels on the glass differ from a fresh, whole picture of the window."""
    robot.wait(lambda: not robot.window.screens.is_fading)
    robot.breathe()
    shown = robot.window.screen().grabWindow(robot.window.winId()).toImage()
    fresh = robot.window.grab().toImage().convertToFormat(shown.format())
    glass, truth = (
        np.frombuffer(i.constBits(), np.uint8).reshape(-1, 4)[:, :3] for i in (shown, fresh)
    )
    return int((abs(glass.astype(np.int16) - truth) > 24).any(axis=1).sum())


def _control_faults(controls, window):
    smallest = int(64 * window.look.scale)
    for control in controls:
        access = QAccessible.queryAccessibleInterface(control)
        name, seen = access.text(QAccessible.Text.Name), _unclipped(control)
        if not name.strip() or access.role() in (QAccessible.Role.NoRole, QAccessible.Role.Client):
            yield f"a {type(control).__name__} has no name or role"
        if isinstance(control, Button) and not _is_named_as_shown(control):
            yield f"{name!r} does not hold its label {str(control.face)!r}"
        if min(seen.width(), seen.height()) < smallest:
            yield f"small target: {name!r}"
        if seen.width() < control.width() - 2 or seen.height() < control.height() - 2:
            yield f"clipped control: {name!r}"
    for (a, first), (b, second) in combinations([(c, _frame(c)) for c in controls], 2):
        if first.adjusted(2, 2, -2, -2).intersects(second):
            yield f"{a.accessibleName()!r} covers {b.accessibleName()!r}"


def _is_named_as_shown(button):
    """The accents key shows a sample of its keys, which is no label."""
    is_sample = isinstance(button, Key) and " " in str(button.face)
    return is_sample or str(button.face).casefold() in button.accessibleName().casefold()


def _contrast_faults(lines, backgrounds, least):
    for line in lines:
        ink = line.ink.toRect()
        points = (
            (x, y)
            for x in range(ink.left(), ink.right(), 7)
            for y in range(ink.top(), ink.bottom(), 5)
        )
        ratios = sorted(ratio_of(line.colour.rgb(), backgrounds.pixel(x, y)) for x, y in points)
        # A star behind a line is not its background.
        if (
            not line.faded
            and line.widget.isEnabled()
            and ratios
            and (ratio := ratios[len(ratios) // 20]) < least
        ):
            yield f"contrast {ratio:.1f}: {line.text!r}"


def ratio_of(rgb, other):
    darker, lighter = sorted((_luminance(rgb), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _luminance(rgb):
    channels = ((rgb >> shift & 255) / 255 for shift in (16, 8, 0))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def tab_stops(robot):
    """The controls that Tab should reach, those that it does, and those with a faint ring."""
    wanted = {
        control
        for control in (*_controls(robot), *robot.visible(SpokenChart))
        if control.isEnabled() and control.focusPolicy() != Qt.FocusPolicy.NoFocus
    }
    reached, faint = [], []
    # A page's keys go on and off as Tab turns the pages.
    turners = [pages.turner for pages in robot.visible(Pages) if pages.turner]
    page_keys = {key for turner in turners for key in (turner.back, turner.on)}
    wanted -= page_keys
    while len(reached) < len(wanted):
        robot.key(Qt.Key.Key_Tab)
        for _ in page_keys:
            if robot.window.focusWidget() in page_keys:
                robot.key(Qt.Key.Key_Tab)
        reached.append(robot.window.focusWidget())
        # A field shows its caret instead, and a table marks one cell.
        if not isinstance(reached[-1], QLineEdit | QAbstractItemView) and _focus_ring(robot) < 1:
            faint.append(reached[-1].accessibleName())
    return wanted, reached, faint


def out_of_order(stops):
    """Where Tab goes back up a column, or back along a row, on its way from the first stop."""
    order = descendants(stops[0].window(), QWidget) if stops else []
    first = min(range(len(stops)), key=lambda at: order.index(stops[at]), default=0)
    for before, after in pairwise(stops[first:] + stops[:first]):
        reveal(before)
        if not is_in_view(after):
            continue
        here, there = _frame(before), _frame(after)
        same_column = there.left() < here.right() and here.left() < there.right()
        same_row = here.top() < there.center().y() < here.bottom()
        if (same_column and there.bottom() <= here.top()) or (
            same_row and there.right() <= here.left()
        ):
            yield f"{before.accessibleName()!r}, then {after.accessibleName()!r}"


def _focus_ring(robot):
    """The pixels that the focus changes by 3 to 1, as a share of its control's outline."""
    window, control = robot.window, robot.window.focusWidget()
    pictures = []
    for shown in False, True:
        window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, shown)
        pictures.append(linear_colours(window.grab(_frame(control)).toImage()) @ LUMINANCE + 0.05)
    ratios = np.maximum(*pictures) / np.minimum(*pictures)
    return (ratios >= NON_TEXT_CONTRAST).sum() / (2 * (control.width() + control.height()))
