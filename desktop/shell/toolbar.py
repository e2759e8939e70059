"""The strip under every screen: home, languages, sound and access."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.shell import places
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.layout import Group
from desktop.ui.look import CREAM, GROUND, LINE, PANEL
from desktop.ui.panel import place_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.sky import scroll
from desktop.words.languages import Language

_MOST_LANGUAGE_BUTTONS = 4
_MARGIN = 22, 5


def list_button_name(current: Language) -> Text:
    """It holds what the button shows, so that voice control can ask for that."""
    return joined(tr("Language"), current.name, by=": ")


class _Quiet(Button):
    """With a faint frame, so that it does not compete with the screen's own buttons."""

    text_size = 26
    least_size = 170, 78

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        if self.isChecked() or self.isDown():
            canvas.panel(box, PANEL, CREAM, self.radius)
        elif self.symbol:
            canvas.panel(box, GROUND, LINE if canvas.look.high_contrast else PANEL, self.radius)
        self.paint_face(canvas, box, CREAM)


class Toolbar(Group):
    def __init__(self, parent: QWidget, exhibit: Exhibit) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._exhibit = exhibit
        self._leave = _Quiet(self, "", self._go)
        self._languages: dict[str, _Quiet] = {}
        self._choose = _Quiet(self, "", partial(places.languages, exhibit))
        self._sound = _Quiet(self, tr("Sound"), self._flip_sound)
        self._access = _Quiet(
            self, tr("Access"), partial(places.access, exhibit), "universal-access"
        )
        self._frieze = Box(0, 0, 0, 0)
        self._offer_languages()
        exhibit.changed.connect(self._offer_languages)
        exhibit.changed.connect(self._refresh)
        exhibit.screens.changed.connect(self._refresh)

    def _go(self) -> None:
        if self._exhibit.screens.top.returns:
            self._exhibit.screens.pop()
        else:
            self._exhibit.home_wanted.emit()

    def _flip_sound(self) -> None:
        self._exhibit.sounds.muted = not self._exhibit.sounds.muted
        self._exhibit.sounds.play("tile")
        self._refresh()

    def _refresh(self) -> None:
        exhibit = self._exhibit
        returns = exhibit.screens.top.returns
        self._leave.relabel(*((tr("Back"), "arrow-left") if returns else (tr("Home"), "house")))
        muted = exhibit.sounds.muted
        self._sound.relabel(
            *((tr("Muted"), "volume-xmark") if muted else (tr("Sound"), "volume-high"))
        )
        self.rearrange()

    def _offer_languages(self) -> None:
        exhibit = self._exhibit
        first = list(islice(exhibit.languages_on_offer(), _MOST_LANGUAGE_BUTTONS + 1))
        current, self._has_choice = exhibit.language(), len(first) > 1
        few = first if 1 < len(first) <= _MOST_LANGUAGE_BUTTONS else []
        if [language.code for language in few] != list(self._languages):
            for button in self._languages.values():
                button.hide()
                button.deleteLater()
            self._languages = {
                each.code: _Quiet(self, each.name, partial(exhibit.speak, each.code))
                for each in few
            }
            for later in self._choose, self._sound, self._access:
                later.raise_()
        for code, button in self._languages.items():
            button.setLocale(QLocale(code))  # for a screen reader's voice
            button.set_on(code == current.code)
        self._choose.relabel(list_button_name(current), "globe")
        self._choose.showing(current.name)

    def _rows(self, width: float) -> list[list[Button]]:
        """One row if it can: with each language's own button, or else with one for their list."""
        listed = [self._choose] if self._has_choice else []
        for languages in list(self._languages.values()) or listed, listed:
            row: list[Button] = [self._leave, *languages, self._sound, self._access]
            if sum(map(self._width, row)) <= width - 2 * _MARGIN[0]:
                return [row]
        return [row[:-2], row[-2:]]

    def _width(self, button: Button) -> float:
        return (button.sizeHint().width() + 1) / self.look.scale

    def needs(self, width: float) -> tuple[float, float]:
        rows = self._rows(width)
        each = max(button.needs(width)[1] for row in rows for button in row)
        return 0, len(rows) * each + 2 * _MARGIN[1]

    def arrange(self, box: Box) -> None:
        rows, at_home = self._rows(box.w), len(self._exhibit.screens.pile) == 1
        for (first, *rest), line in zip(rows, box.inset(*_MARGIN).grid(1, len(rows)), strict=True):
            start, gap, *cells = line.columns(self._width(first), FILL, *map(self._width, rest))
            place_all((first, *rest), map(self.facing, (start, *cells)))
        self._frieze = (
            gap._replace(x=line.x, w=gap.right - line.x) if at_home and len(rows) == 1 else gap
        )
        for button in (*self._languages.values(), self._choose):
            button.setVisible(any(button in row for row in rows))
        self._leave.setVisible(not at_home)
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        frieze = self.facing(self._frieze)

        def draw(canvas: Canvas, box: Box) -> None:
            canvas.fill(box.inset(-1), "#000000" if canvas.look.high_contrast else "#0A0E22")
            canvas.fill(box._replace(h=2), LINE)
            draw_frieze(canvas, frieze.inset(16, 0))

        canvas.cached(f"toolbar {frieze}", box, draw, opaque=True)


def draw_frieze(canvas: Canvas, box: Box) -> None:
    if count := max(0, int(box.w // 46)):
        pen = canvas.pen(LINE, 0.13)
        cells = box.cells(count, 46)
        for cell in cells:
            with canvas.at(cell.cx, cell.cy - 2, scale=19):
                canvas.painter.strokePath(scroll(), pen)
        canvas.fill(Box(cells[0].x, box.cy + 16, count * 46, 2.4), LINE)
