"""Who to play against: the first step of setting up, and enough to start with."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.bullseye.party import RIVALS, Party, Rival
from desktop.games.bullseye.screen import BullseyeScreen
from desktop.games.bullseye.setup import QUICK, settings_for
from desktop.play.exhibit import Exhibit
from desktop.ui.box import FILL, Box
from desktop.ui.button import Action, Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Narrow, Row
from desktop.ui.look import CREAM, GOLD, GROUND, LINE, PANEL, TEAL
from desktop.ui.phrases import joined, tr
from desktop.ui.screen import Screen
from desktop.ui.typeset import BODY, HEADING, Typeset, measure

_TRAITS = {
    Rival.FOAL: (tr("Still learning"), ["star"]),
    Rival.ORACLE: (tr("Plays perfectly"), ["star"] * 3),
    Rival.FRIEND: (tr("Take turns here"), ["user"] * 2),
}
_WORDS_SHARE = 0.6  # of a card, on an upright screen
_LEAST_BUST, _ICON, _PADDING = 130, 52, 20


class RivalScreen(Screen):
    def __init__(self, exhibit: Exhibit, rival: Rival = Rival.FOAL) -> None:
        super().__init__(tr("Who will you play?"))
        self._exhibit = exhibit
        self._cards = {each: _Card(self, each, partial(self._choose, each)) for each in Rival}
        self._choose(rival)
        self.set_body(Narrow(self, Row(self, *self._cards.values(), stacks=True), 1560))
        more = Button(self, tr("Names, dice, word"), self._open_wizard, "sliders")
        self.set_buttons(Button(self, tr("Start"), self._start, "play", main=True), right=[more])

    def _choose(self, rival: Rival) -> None:
        self._rival = rival
        for each, card in self._cards.items():
            card.set_on(each is rival)

    def _start(self) -> None:
        exhibit = self._exhibit
        settings = settings_for(exhibit, QUICK, exhibit.fresh_seed())
        exhibit.screens.replace(BullseyeScreen(exhibit, settings, Party(self._rival)))

    def _open_wizard(self) -> None:
        from desktop.games.bullseye.wizard import BullseyeWizard

        exhibit, rival = self._exhibit, self._rival

        def come_back() -> None:
            exhibit.screens.replace(RivalScreen(exhibit, rival))

        exhibit.screens.replace(BullseyeWizard(exhibit, rival, come_back))


class _Card(Button):
    radius: float = 28
    grows = True

    def __init__(self, parent: QWidget, rival: Rival, action: Action) -> None:
        self._persona, (self._trait, self._icons) = RIVALS[rival], _TRAITS[rival]
        super().__init__(parent, joined(self._persona.name, self._trait, by=": "), action)

    def _texts(self, width: float) -> tuple[Typeset, Typeset]:
        room = (width - 3 * _PADDING) * (_WORDS_SHARE if self.look.portrait else 1)
        return (
            measure(self._persona.name, HEADING, self.look, room),
            measure(self._trait, BODY, self.look, room),
        )

    def needs(self, width: float) -> tuple[float, float]:
        words = sum(text.height for text in self._texts(width)) + _ICON + 4 * _PADDING
        return min(width, 400), words + (0 if self.look.portrait else _LEAST_BUST)

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        chosen = self.isChecked()
        canvas.panel(
            box, PANEL if chosen else GROUND, CREAM if chosen else LINE, 28, 2 + 5 * chosen
        )
        name, trait = self._texts(self.width() / self.look.scale)
        height, inner = name.height + trait.height + _ICON + 16, box.inset(_PADDING)
        if self.look.portrait:
            bust, words = map(self.facing, inner.columns(FILL, inner.w * _WORDS_SHARE))
        else:
            bust, words = inner.centred(h=inner.w * 0.86 + height).rows(FILL, height, gap=16)
        canvas.art(self._persona.bust, bust.fitted())
        title, icons, detail = words.centred(h=height).rows(name.height, _ICON, FILL, gap=8)
        canvas.write(name, title, HEADING)
        for icon, cell in zip(self._icons, icons.cells(len(self._icons), 60), strict=True):
            canvas.icon(icon, cell.inset(4), GOLD)
        canvas.write(trait, detail, BODY)
        if chosen:
            canvas.icon("circle-check", self.facing(Box(box.right - 84, box.y + 24, 60, 60)), TEAL)
