"""The buttons under a screen. Those that do not fit wait behind More."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.layout import Group
from desktop.ui.panel import adopt, height_for, place
from desktop.ui.phrases import tr

_MAIN_WIDTH, _USUAL_WIDTH, _GAP = 460, 250, 4

type _Zone = list[Button]


class _Plan(NamedTuple):
    main: Box
    zones: list[Box]
    pages: list[list[_Zone]]  # on each, the buttons of each zone
    height: float


class Bar(Group):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.more = Button(self, tr("More"), self.turn, "ellipsis")
        self.more.hide()
        self.main: Button | None = None
        self.others: list[Button] = []
        self._leading: Sequence[Button] = ()
        self._spare: Sequence[Button] = ()
        self._page = 0
        self._measured: dict[Button, float] = {}  # one plan asks for each width many times

    def fill(
        self,
        main: Button | None,
        leading: Sequence[Button],
        trailing: Sequence[Button],
        spare: Sequence[Button],
    ) -> None:
        old = [self.main, *self.others]
        self.main, self.others = main, [*leading, *trailing, *spare]
        self._leading, self._spare, self._page = leading, spare, 0
        new = [button for button in (*leading, main, *trailing, *spare, self.more) if button]
        for button in new:
            adopt(self, button)
        for gone in old:
            if gone and gone not in new:
                gone.hide()
        if main and main.isHidden():
            main.show()
        self.updateGeometry()
        self.rearrange()

    def turn(self) -> None:
        self._page += 1
        self.rearrange()

    def needs(self, width: float) -> tuple[float, float]:
        return _MAIN_WIDTH, self._plan(min(width, 1920)).height

    def arrange(self, box: Box) -> None:
        plan = self._plan(box.w)
        page = plan.pages[self._page % len(plan.pages)]
        if self.main:
            place(self.main, self.facing(plan.main))
        for index, (zone, buttons) in enumerate(zip(plan.zones, page, strict=True)):
            widths = self._widths(buttons, zone.w)
            used = sum(widths) + _GAP * (len(widths) - 1)
            align = 0.5 if zone.y != plan.main.y else index
            row = zone._replace(x=zone.x + (zone.w - used) * align, w=used)
            for button, cell in zip(buttons, row.columns(*widths, gap=_GAP), strict=True):
                place(button, self.facing(cell.centred(h=height_for(button, cell.w))))
        for button in (*self.others, self.more):
            button.setVisible(any(button in zone for zone in page))
        self._tab_through([each for each in chain(page[0], [self.main], *page[1:]) if each])

    def _tab_through(self, buttons: list[Button]) -> None:
        """Tab follows the order of children, and a button may have gone to the other side."""
        if [child for child in self.children() if child in buttons] != buttons:
            for button in buttons:
                button.raise_()

    def _natural(self, button: Button) -> float:
        if button not in self._measured:
            self._measured[button] = (button.sizeHint().width() + 1) / self.look.scale
        return self._measured[button]

    def _widths(self, buttons: _Zone, room: float) -> list[float]:
        """As they need, widened towards the usual width, or the first narrowed to fit."""
        widths = [self._natural(button) for button in buttons]
        spare = room - sum(widths) - _GAP * (len(widths) - 1)
        if widths and spare < 0:
            return [widths[0] + spare, *widths[1:]]
        return [max(width, min(_USUAL_WIDTH, width + spare / len(widths))) for width in widths]

    def _plan(self, width: float) -> _Plan:
        """The main action stands in the middle, or at the end where text is large."""
        self._measured.clear()
        width = max(width, _MAIN_WIDTH)
        main_width = min(width, max(_MAIN_WIDTH, self._natural(self.main))) if self.main else 0
        main_height = height_for(self.main, main_width) if self.main else 0
        widest = max(map(self._natural, self.others), default=0)
        row, look = Box(0, 0, width, main_height), self.look
        before, main, after = row.columns(FILL, main_width, FILL, gap=_GAP)
        zones = [before, after]
        if look.text_scale > 1 or widest > before.w:
            *zones, main = row.columns(FILL, main_width, gap=_GAP)
        two_rows = look.portrait or (
            len(zones) == 1 and widest + self._natural(self.more) > zones[0].w
        )
        if two_rows:
            zones, main = [row], row.centred(max(main_width, 640))
        pages = self._pages(zones, reserve=0)
        if len(pages) > 1:
            pages = self._pages(zones, reserve=self._natural(self.more) + _GAP)
            for page in pages:
                page[-1].append(self.more)
        heights = [
            height_for(button, each)
            for page in pages
            for zone, buttons in zip(zones, page, strict=True)
            for button, each in zip(buttons, self._widths(buttons, zone.w), strict=True)
        ]
        height = max(heights, default=0)
        if two_rows:
            main = main._replace(y=height)
            return _Plan(main, [row._replace(h=height)], pages, main.bottom)
        height = max(height, main_height)
        return _Plan(main._replace(h=height), [z._replace(h=height) for z in zones], pages, height)

    def _pages(self, zones: list[Box], reserve: float) -> list[list[_Zone]]:
        """Each button goes to its own side if it can, else to the other, else to a new page."""
        pages: list[list[_Zone]] = [[[] for _ in zones]]

        def fits(button: Button, index: int) -> bool:
            used = sum(self._natural(each) + _GAP for each in (*pages[-1][index], button))
            return used - _GAP + reserve * (index == len(zones) - 1) <= zones[index].w

        for button in self.others:
            sides = list(range(len(zones)))
            if button not in self._leading and button not in self._spare:
                sides.reverse()
            opens_spares = button in self._spare[:1]
            if any(pages[-1]) and (opens_spares or not any(fits(button, at) for at in sides)):
                pages.append([[] for _ in zones])
            pages[-1][next((at for at in sides if fits(button, at)), 0)].append(button)
        return pages
