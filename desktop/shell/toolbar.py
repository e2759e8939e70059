"""The strip under every screen: home, languages, sound and access."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.shell import places
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GROUND, LINE, PANEL
from desktop.ui.panel import Panel, place, place_all
from desktop.ui.phrases import tr
from desktop.ui.sky import scroll
from desktop.words.languages import language_codes, load_language

TOOLBAR_HEIGHT = 88


class _Quiet(Button):
    """Without a frame, so that it does not compete with the screen's own buttons."""

    text_size = 26

    def paint_body(self, canvas: Canvas, box: Box) -> None:
        if self.isChecked() or self.isDown():
            canvas.panel(box, PANEL, CREAM, self.radius)
        elif self.symbol:
            canvas.panel(box, GROUND, LINE if canvas.look.high_contrast else PANEL, self.radius)
        self.paint_face(canvas, box, CREAM)


class Toolbar(Panel):
    def __init__(self, parent: QWidget, exhibit: Exhibit) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._exhibit = exhibit
        self._leave = _Quiet(self, "", self._go)
        self._languages = {
            code: _Quiet(self, load_language(code).name, partial(exhibit.speak, code))
            for code in language_codes()
        }
        self._sound = _Quiet(self, tr("Sound"), self._flip_sound)
        self._access = _Quiet(
            self, tr("Access"), partial(places.access, exhibit), "universal-access"
        )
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
        self._leave.setVisible(len(exhibit.screens.pile) > 1)
        for code, button in self._languages.items():
            button.set_on(code == exhibit.language().code)
        muted = exhibit.sounds.muted
        self._sound.relabel(
            *((tr("Muted"), "volume-xmark") if muted else (tr("Sound"), "volume-high"))
        )
        self.update()

    def arrange(self, box: Box) -> None:
        roomy = box.w >= 1100 + 175 * len(self._languages)
        each = 175 if roomy else min(100, (box.w - 720) / len(self._languages))
        leave, self._frieze, languages, sound, access = Box(22, 7, box.w - 44, 78).columns(
            220, FILL, each * len(self._languages), 220, 220, gap=4
        )
        place_all((self._leave, self._sound, self._access), (leave, sound, access))
        cells = languages.cells(len(self._languages))
        for (code, button), cell in zip(self._languages.items(), cells, strict=True):
            place(button.showing(button.caption if roomy else code.upper()), cell)

    def paint(self, canvas: Canvas, box: Box) -> None:
        frieze = self._frieze
        if self._leave.isHidden():
            frieze = Box(20, frieze.y, frieze.right - 20, frieze.h)

        def draw(canvas: Canvas, box: Box) -> None:
            canvas.fill(box.inset(-1), "#000000" if canvas.look.high_contrast else "#0A0E22")
            canvas.fill(box._replace(h=2), LINE)
            draw_frieze(canvas, frieze.inset(16, 0))

        canvas.cached(f"toolbar {frieze.x}", box, draw, opaque=True)


def draw_frieze(canvas: Canvas, box: Box) -> None:
    if count := max(0, int(box.w // 46)):
        pen = canvas.pen(LINE, 0.13)
        cells = box.cells(count, 46)
        for cell in cells:
            with canvas.at(cell.cx, cell.cy - 2, scale=19):
                canvas.painter.strokePath(scroll(), pen)
        canvas.fill(Box(cells[0].x, box.cy + 16, count * 46, 2.4), LINE)
