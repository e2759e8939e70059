"""What both screens of The numbers share: a game and a set-up, and the ways to change them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games import catalog
from desktop.play.charts.study import SetupPages
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Flow
from desktop.ui.phrases import joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import STRONG
from desktop.ui.wizard import WizardScreen

type Follower = Callable[[Setup], Screen]
"""Given an answer, the screen that replaces both the question and the screen that asked it."""


class StudyScreen(Screen):
    activity = "numbers"

    def __init__(self, exhibit: Exhibit, setup: Setup, kinds: Sequence[str]) -> None:
        """`kinds` are the games on offer."""
        self.study = catalog.study(setup.kind)
        self.subject = joined(
            catalog.card(setup.kind).title, self.study.describe(setup), by="  ·  "
        )
        super().__init__(self.subject)
        self.heading.set_text(self.subject, STRONG.sized(28))
        self.exhibit, self.setup, self.kinds = exhibit, setup, kinds
        self.choosers: list[Button] = []
        if len(kinds) > 1:
            self.choosers.append(Button(self, tr("Other game"), self._ask_game, "shapes"))
        if self.study.ask:
            ask = partial(self.ask_setup, self.like)
            self.choosers.append(Button(self, tr("Set up"), ask, "sliders"))

    def like(self, setup: Setup) -> Screen:
        """Hook: this screen, for that set-up."""
        raise NotImplementedError

    def for_game(self, kind: str) -> Screen:
        """Hook: this screen, as it opens for that game."""
        return self.like(catalog.study(kind).start)

    def ask_setup(self, follower: Follower) -> None:
        assert self.study.ask
        question = self.study.ask(self.exhibit, self.setup)
        self.exhibit.screens.push(_SetupWizard(self.exhibit, question, follower))

    def _ask_game(self) -> None:
        self.exhibit.screens.push(_GameChooser(self.exhibit, self.kinds, self.for_game))


class _SetupWizard(WizardScreen):
    finish_text = tr("Show"), "chart-simple"

    def __init__(self, exhibit: Exhibit, question: SetupPages, follower: Follower) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit, self._question, self._follower = exhibit, question, follower
        self.begin(question.pages)

    def finish(self) -> None:
        self._exhibit.screens.replace(self._follower(self._question.answer()), closing=2)


class _GameChooser(Screen):
    returns = True

    def __init__(
        self, exhibit: Exhibit, kinds: Sequence[str], follower: Callable[[str], Screen]
    ) -> None:
        super().__init__(tr("Which game?"))
        self._exhibit, self._follower = exhibit, follower
        self._posters = [_Poster(self, kind, partial(self._choose, kind)) for kind in kinds]
        self.set_body(Flow(self, *self._posters, cell=_Poster.least_size[0], gap=12))

    def take_focus(self) -> None:
        self._posters[0].setFocus()

    def _choose(self, kind: str) -> None:
        self._exhibit.screens.replace(self._follower(kind), closing=2)


class _Poster(Button):
    radius: float = 24
    least_size = 640, 350

    def __init__(self, parent: QWidget, kind: str, action: Action) -> None:
        self._card = catalog.card(kind)
        super().__init__(parent, self._card.title, action)

    def paint_face(self, canvas: Canvas, box: Box, colour: str) -> None:
        style = STRONG.coloured(colour)
        title = canvas.measure(self.face, box, style)
        picture, words = box.inset(12).rows(FILL, title.height, gap=8)
        canvas.cached(f"poster {self._card.poster}", picture, self._card.poster)
        canvas.write(title, words, style)
