"""The hero's points, and the map of the path."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.rooms.wording import experience, points
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, MUTED, ORANGE, PANEL, TEAL
from desktop.ui.motion import mix
from desktop.ui.panel import Panel
from desktop.ui.phrases import joined, tr
from desktop.ui.typeset import HEADING, LEFT, STRONG
from engine.rooms.events import Character, Prize, RoomEntered
from engine.rooms.rules import HERO

_MAP_ROOMS = 7


class Vitals(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._state: tuple[Character, Character, float] | None = None
        self.change(HERO, HERO, 1)

    def change(self, before: Character, after: Character, share: float) -> None:
        if (before, after, share) != self._state:
            self._state = before, after, share
            self.hero = Character(
                round(mix(before.hit_points, after.hit_points, share)),
                (after if share == 1 else before).experience_points,
            )
            self._texts = points(self.hero.hit_points), experience(self.hero.experience_points)
            self.set_caption(joined(*self._texts, by=", "))

    def paint(self, canvas: Canvas, box: Box) -> None:
        assert self._state
        before, after, share = self._state
        canvas.cached("vitals", box, Canvas.panel)
        figures, bar = box.inset(22, 12).rows(FILL, 32, gap=6)
        cells = figures.columns(figures.w * 0.54, FILL)
        icons = ("heart", ORANGE), ("shield-halved", TEAL)
        for cell, text, (icon, colour) in zip(cells, self._texts, icons, strict=True):
            mark, words = cell.columns(40, FILL, gap=10)
            canvas.icon(icon, mark.centred(h=38), colour)
            canvas.text(text, words, STRONG.sized(38).aligned(LEFT))
        bar = bar.centred(h=22)
        now = mix(before.hit_points, after.hit_points, share)
        full = max(HERO.hit_points, now)
        canvas.panel(bar, PANEL, LINE, ROUND, 1.5)
        canvas.fill(bar._replace(w=bar.w * now / full), CREAM, ROUND)
        kept = min(before.hit_points, after.hit_points) if 0 < share < 1 else now
        canvas.fill(bar._replace(w=bar.w * kept / full), ORANGE, ROUND)


class PathMap(Panel):
    """The last few rooms and the next few doors, however long the walk."""

    def __init__(self, parent: QWidget, rooms: int) -> None:
        super().__init__(parent)
        self._rooms = rooms
        self.trace(())

    def trace(self, path: Sequence[RoomEntered]) -> None:
        self._path = {entered.number: entered.room for entered in path[-_MAP_ROOMS:]}
        self.here = path[-1].number if path else 0
        if path:
            self.set_caption(tr("Room {number} of {rooms}", number=self.here, rooms=self._rooms))
        else:
            self.set_caption(tr("%Ln room(s)", n=self._rooms))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.cached("map", box, Canvas.panel)
        title, row = box.inset(16, 6).rows(FILL, 62)
        canvas.text(self.caption, title, HEADING.sized(34))
        count = min(_MAP_ROOMS, self._rooms)
        first = max(1, min(self.here - count + 3, self._rooms - count + 1))
        cells = row.inset(14, 0).cells(count, 76)
        left = cells[0].cx - 44 * (first > 1)
        right = cells[-1].cx + 44 * (first + count <= self._rooms)
        canvas.fill(Box(left, row.cy - 2, right - left, 4), LINE)
        for number, cell in enumerate(cells, first):
            self._paint_room(canvas, number, cell.centred(50, 50))

    def _paint_room(self, canvas: Canvas, number: int, box: Box) -> None:
        if number == self.here:
            canvas.fill(box.inset(-5), CREAM, ROUND)
        if number not in self._path:
            canvas.panel(box, GROUND, LINE, ROUND)
            canvas.icon("door-closed", box.centred(h=24), MUTED)
            return
        match self._path[number]:
            case Character():
                icon, colour = "dragon", ORANGE
            case Prize():
                icon, colour = "trophy", GOLD
            case None:
                icon, colour = "wind", MUTED
        canvas.panel(box, colour, GROUND, ROUND)
        canvas.icon(icon, box.centred(h=26), INK)
