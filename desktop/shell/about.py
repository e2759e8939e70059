"""Who made what: the version, and the licence notices of all that the app contains."""

import re
from itertools import batched
from textwrap import wrap

from PySide6.QtCore import QLocale, qVersion

from desktop import __version__
from desktop.play.exhibit import Exhibit
from desktop.shell.museum import MuseumCard
from desktop.system.notices import notices
from desktop.ui.button import Button
from desktop.ui.label import Label, Picture
from desktop.ui.layout import Card, Column, Narrow
from desktop.ui.panel import announce
from desktop.ui.phrases import joined, tr
from desktop.ui.screen import Screen
from desktop.ui.stepper import Stepper
from desktop.ui.typeset import BODY, LEFT, SMALL, STRONG

_LINES, _COLUMNS = 14, 50


class About(Screen):
    activity = "about"

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("About"))
        text = tr(
            "Made with Python and Qt {version} (LGPL 3).\n"
            "Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.\n"
            "Icons: Font Awesome Free.\n\n"
            "The exhibit uses no network. It counts games, and keeps nothing that you type.",
            version=qVersion(),
        )
        parts = (
            Picture(
                self,
                tr("A golden horse on a cloud"),
                lambda canvas, box: canvas.art("horse", box.fitted()),
            ),
            Label(self, joined(tr("Games of iCumulus"), __version__), STRONG.sized(40)),
            Label(self, text, BODY),
        )
        cards = Column(self, MuseumCard(self, exhibit, "credits"), Card(self, *parts[1:]))
        self.set_body(parts[0], Narrow(self, cards, 1040))
        licences = Button(
            self, tr("Licences"), lambda: exhibit.screens.push(Licences(exhibit)), "scale-balanced"
        )
        self.set_buttons(
            Button(self, tr("Done"), exhibit.screens.pop, "check", main=True), [], [licences]
        )


class Licences(Screen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Licences"))
        names, self._readers = zip(*notices(qVersion()).items(), strict=True)
        self.text = Label(self, "", SMALL.aligned(LEFT))
        self.text.keep_direction()
        self.text.setLocale(QLocale(QLocale.Language.English))
        parts = Stepper(self, tr("Part"), range(len(names)), 0, self._open, names.__getitem__)
        self._earlier = Button(self, tr("Earlier"), lambda: self._turn(-1), "arrow-up")
        self._later = Button(self, tr("Later"), lambda: self._turn(+1), "arrow-down")
        card = Card(self, parts, self.text)
        card.grows = self.text.grows = True
        self.set_body(Narrow(self, card, 900))
        self.set_buttons(
            Button(self, tr("Done"), exhibit.screens.pop, "check", main=True),
            [self._earlier, self._later],
        )
        self._open(0)

    def _open(self, index: int) -> None:
        """A licence is too long to lay out whole, so it is cut into sheets first."""
        paragraphs = re.split(r"\n\s*\n", self._readers[index]().strip())
        lines = [
            line for part in paragraphs for line in (*wrap(" ".join(part.split()), _COLUMNS), " ")
        ]
        self._sheets, self._sheet = list(batched(lines[:-1] or lines, _LINES, strict=False)), 0
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._sheet += by
        self.text.set_text("\n".join(self._sheets[self._sheet]))
        if by:
            announce(self.text, self.text.caption)
        self._earlier.setEnabled(self._sheet > 0)
        self._later.setEnabled(self._sheet < len(self._sheets) - 1)
