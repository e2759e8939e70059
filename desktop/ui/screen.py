"""A full page: a title, a body and the buttons under it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.ui.bar import Bar
from desktop.ui.box import Box
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Column, Group
from desktop.ui.pages import Pages
from desktop.ui.panel import Panel, height_for, place, restyle_all
from desktop.ui.phrases import Text
from desktop.ui.typeset import TITLE

MARGIN = 28
_GAP = 6


class Screen(Group):
    returns = False
    """Whether the toolbar leads back to the screen below, rather than home."""
    is_aside = False
    """Whether the toolbar opened it, over what the visitor was doing."""
    activity = ""
    """What the time here is counted as. Empty: as on the screen below."""

    def __init__(self, title: Text = "") -> None:
        super().__init__()
        self.set_caption(title)
        # Has the focus while no control does. It has no name, so a screen reader says nothing.
        resting_place = Panel(self)
        resting_place.resize(0, 0)
        self.setFocusProxy(resting_place)
        self.heading = Label(self, title, TITLE)
        self.heading.setVisible(bool(title))
        self.pages = Pages(self)
        self.bar = Bar(self)
        self._margin = MARGIN

    @property
    def main(self) -> Button | None:
        return self.bar.main

    def set_body(self, *widgets: QWidget, gap: float = 12, edge_to_edge: bool = False) -> None:
        """A column between the title and the buttons. What does not fit goes to a next page."""
        self._margin = 0 if edge_to_edge else MARGIN
        body = Column(self, *widgets, gap=gap)
        if self.parentWidget():
            restyle_all(body)
        self.pages.set_content(body)
        self.rearrange()

    def set_buttons(
        self,
        main: Button | None,
        left: Sequence[Button] = (),
        right: Sequence[Button] = (),
        spare: Sequence[Button] = (),
    ) -> None:
        """The main action has the same place on every screen. `spare` ones wait behind More."""
        self.bar.fill(main, left, right, spare)
        self.rearrange()

    def take_focus(self) -> None:
        """Hook: gives the focus to the control that a visitor would use first."""
        (self.main if self.main and self.main.isEnabled() else self).setFocus()

    def leave(self) -> None:
        """Hook: called once, when the screen goes for good."""

    def is_playing(self) -> bool:
        """Hook: whether there is something to watch, so that a still visitor is not idle."""
        return False

    def needs(self, width: float) -> tuple[float, float]:
        return 0, 0

    def arrange(self, box: Box) -> None:
        inner = box.inset(MARGIN, 0)
        title = 0 if self.heading.isHidden() else height_for(self.heading, inner.w) + 26
        buttons = height_for(self.bar, inner.w)
        place(self.heading, inner._replace(h=title))
        place(self.bar, inner._replace(y=box.h - _GAP - buttons, h=buttons))
        body = Box(0, title, box.w, box.h - title - buttons - 2 * _GAP)
        place(self.pages, body.inset(self._margin, 0))
