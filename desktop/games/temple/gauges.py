"""The hero's points, and the map of the path."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import CREAM, GOLD, GROUND, INK, LINE, MUTED, ORANGE, PANEL, TEAL
from desktop.ui.motion import mix
from desktop.ui.panel import Block
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import LEFT, STRONG, measure
from engine.rooms.events import Character, Prize, RoomEntered
from engine.rooms.rules import HERO

_FIGURE = STRONG.sized(36).aligned(LEFT)
_TITLE = STRONG.sized(26).coloured(GOLD)
_NOTCH, _MOST_NOTCHED = 10, 200  # hit points


class Vitals(Block):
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
            self._texts = (
                tr("{points} HP", points=self.hero.hit_points),
                tr("{points} XP", points=self.hero.experience_points),
            )
            self.describe(joined(*self._texts, by=", "))
            self.update()

    def _widths(self) -> list[float]:
        """Of each figure with its icon."""
        texts = (measure(text, _FIGURE, self.look) for text in self._texts)
        return [text.width + 1.3 * text.size for text in texts]

    def _is_one_line(self, width: float) -> bool:
        return sum(self._widths()) + 64 <= width

    def needs(self, width: float) -> tuple[float, float]:
        line = measure(self._texts[0], _FIGURE, self.look).height
        return sum(self._widths()) + 64, line * (1 if self._is_one_line(width) else 2) + 54

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.cached("vitals", box, Canvas.panel)
        figures, bar = box.centred(h=self.needs(box.w)[1]).inset(22, 10).rows(FILL, 26, gap=6)
        first, second = self._widths()
        cells = figures.columns(first, FILL, second)[::2]
        if not self._is_one_line(box.w):
            cells = figures.rows(FILL, FILL)
        icons, size = (("heart", ORANGE), ("shield-halved", TEAL)), _FIGURE.size_in(canvas.look)
        for cell, text, (icon, colour) in zip(cells, self._texts, icons, strict=True):
            figure = measure(text, _FIGURE, canvas.look)
            room = min(1.3 * size, max(0, cell.w - figure.width))  # the icon gives way to the words
            mark, words = cell.columns(room / 1.3, FILL, gap=room - room / 1.3)
            canvas.icon(icon, mark.fitted(), colour)
            canvas.write(figure, words, _FIGURE)
        self._paint_bar(canvas, bar.centred(h=22))

    def _paint_bar(self, canvas: Canvas, bar: Box) -> None:
        """Full at the start. What is gained beyond that is gold."""
        assert self._state
        before, after, share = self._state
        now = mix(before.hit_points, after.hit_points, share)
        each = bar.w / max(HERO.hit_points, now)
        kept = min(before.hit_points, after.hit_points) if 0 < share < 1 else now
        canvas.panel(bar, PANEL, LINE, 6, 1.5)
        for points, colour in (now, CREAM), (kept, GOLD), (min(kept, HERO.hit_points), ORANGE):
            canvas.fill(bar._replace(w=points * each), colour, 6)
        for points in range(_NOTCH, round(bar.w / each), _NOTCH) if now <= _MOST_NOTCHED else ():
            canvas.fill(Box(bar.x + points * each - 1.5, bar.y, 3, bar.h), GROUND)


class PathMap(Block):
    """The last few rooms and the next few doors, however long the walk."""

    ROOMS = 7

    def __init__(self, parent: QWidget, rooms: int) -> None:
        super().__init__(parent)
        self._rooms = rooms
        self.trace(())

    def trace(self, path: Sequence[RoomEntered], *, at_next: bool = False) -> None:
        """Marks the last room of `path` or, with `at_next`, the door after it."""
        self._path = {entered.number: entered.room for entered in path[-self.ROOMS :]}
        self.here = (path[-1].number if path else 0) + at_next
        self.set_caption(self.heading(self._rooms))

    def heading(self, length: int) -> Text:
        if self.here:
            return tr("Room {number} of {rooms}", number=self.here, rooms=length)
        return tr("%Ln room(s)", n=length)

    def needs(self, width: float) -> tuple[float, float]:
        return min(width, 560), measure(self.caption, _TITLE, self.look, width - 32).height + 72

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.cached("map", box, Canvas.panel)
        title, row = box.centred(h=self.needs(box.w)[1]).inset(16, 5).rows(FILL, 62)
        canvas.text(self.caption, title, _TITLE)
        count = min(self.ROOMS, self._rooms)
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
